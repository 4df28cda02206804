import type { Dataset } from "../../survey/dataset.js";
import { lazy } from "../../survey/once-per.js";
import { findPlaces } from "../scope/find-places.js";
import { mendTypos } from "../search/query.js";
import { type Vocabulary, vocabularyOf } from "../search/vocabulary.js";
import { wordsOf } from "../words/terms.js";
import { correctTypo, isEnglishWord } from "../words/typos.js";
import { sensesOf } from "../words/wordnet.js";
import { spelledOut } from "./initials.js";
import { EQUIVALENTS, KINDS, NAMINGS } from "./knowledge/fields.js";
import * as markers from "./knowledge/markers.js";
import { AGE_WORDS, GENDERED, GENERATIONS } from "./knowledge/people.js";
import { OPPOSITES, POLES, RELATIONS } from "./knowledge/poles.js";
import { isVerb, namesPeople } from "./meaning/word-kin.js";
import { withChildMarked } from "./people/child.js";
import { isAnyone, isGender } from "./people/names.js";
import { PhraseBook } from "./wording/phrase-book.js";
import { isPlural, type Token, textOf, tokenOf, tokensOf } from "./wording/tokens.js";

/** Those who did not read "a single" book read none. */
const NOT_ONE = /(?<=(?:n['’]t|\bnot|\bnever)(?: \w+){1,2} )a single\b(?! (?:parent|mum|mom|dad|person))/i;
const REQUEST =
  /^(?:please\s+)?(?:(?:show|give|find|get|build|create|make|select|target)(?:\s+me)?\s+)?(?:(?:an?|the)\s+)?(?:(?:audience|segment|group)\s+(?:of|for)\s+)?(?:(?:all|the)\s+(?=\p{L}))*/iu;

const knownWords = lazy(() => {
  const { ANYONE, FILLER, OPINING, DEGREES, HABITS } = markers;
  const lists = [
    ANYONE,
    "women, millennials, boomers",
    GENERATIONS,
    GENDERED,
    AGE_WORDS,
    NAMINGS,
    EQUIVALENTS,
    KINDS,
    POLES,
    OPPOSITES,
    RELATIONS,
    FILLER,
    OPINING,
  ];
  const words = wordsOf([...lists, ...Object.values(DEGREES), ...Object.values(HABITS)].join(" "));
  return new Set(words.flatMap((word) => [word, `${word}s`]));
});

/** The word of the questionnaire, or else of the lexicon, that a word is a slip for. */
function respelt(word: string, vocabulary: Vocabulary): string {
  const lower = word.toLowerCase();
  const mended = mendTypos(word, vocabulary);
  // The questionnaire may have only the singular.
  if (mended !== word)
    return lower.endsWith("s") && !mended.endsWith("s") && isEnglishWord(`${mended}s`) ? `${mended}s` : mended;
  if (lower.endsWith("ers") && isEnglishWord(lower.slice(0, -3))) return word;
  const known = correctTypo(lower, knownWords());
  const { stem } = tokenOf(lower);
  // The questionnaire's stem makes it no slip, but "completly" would be no degree, nor "excelent" a grade.
  const asked = vocabulary.textsWith(stem).length > 0 && !lower.endsWith("ly");
  return known && (!asked || tokenOf(known).stem === stem) ? known : word;
}

/** A description without its quotes, its typos and any request that leads up to it. */
export function tidied(typed: string, dataset: Dataset): string {
  const text = typed
    .replace(/\s+/g, " ")
    .replace(/^[ "“'‘]+|[ "”'’.!?]+$/g, "")
    .replace(REQUEST, "")
    .replace(NOT_ONE, "any");
  const vocabulary = vocabularyOf(dataset);
  const places = findPlaces(text, dataset);
  return text.replace(/[\p{L}\p{M}]+(?:['’]t)?/gu, (word, offset: number) => {
    if (/n['’]?t$/.test(word) && tokensOf(word).length > 1) return word;
    const lower = word.toLowerCase();
    if (
      knownWords().has(lower) ||
      vocabulary.words.has(lower) ||
      places.some(({ start, end }) => offset >= start && offset < end)
    )
      return word;
    const meant = respelt(word, vocabulary);
    // The word list lacks names: "Hindi" is no slip for "Hindu", nor "Microsoft Visio" for "Microsoft visit".
    const isName = (): boolean =>
      sensesOf(lower, 1).length > 0 ||
      (word !== lower && /\p{Lu}\S* $/u.test(text.slice(0, offset)) && isVerb(meant.toLowerCase()));
    return meant !== word && isName() ? word : meant;
  });
}

const isPersonWord = (token: Token): boolean =>
  isPlural(token) && (isAnyone(token) || isGender(token) || namesPeople(token.word));

/** The share of its questions on "your child" from which a survey is one of children, answered by a parent. */
const BY_PROXY = 0.2;

/** In such a survey, "kids who swim" are counted by those whose child swims. */
function byProxy(tokens: readonly Token[], { questions }: Dataset): readonly Token[] {
  if (!/^(?:kids|children) who\b/.test(textOf(tokens))) return tokens;
  const theirs = questions.filter(({ label }) => /\byour child\b/i.test(label));
  return theirs.length >= BY_PROXY * questions.length
    ? [...tokensOf("people whose child"), ...tokens.slice(2)]
    : tokens;
}

/** The tokens of a description, with places marked and the study file's own terms put into the questionnaire's words. */
export function tokensOfDescription(text: string, dataset: Dataset): Token[] {
  const { textsWith } = vocabularyOf(dataset);
  const places = findPlaces(text, dataset).filter(({ subnational }) => !subnational);
  const placed = tokensOf(text).flatMap((token, at, all) => {
    // Those who "have yet to book" have not.
    if (token.word === "yet" && all[at + 1]?.word === "to") return { ...token, ...tokenOf("not") };
    const place = places.find(({ start, end }) => token.offset! >= start && token.offset! < end);
    // Where countries are answers, "Canadians" are those who answer "Canada".
    const ofPeople = isPlural(token) || all.slice(at + 1, at + 3).some(isPersonWord);
    const answer =
      place && !place.members.length && ofPeople && !textsWith(token.stem).length ? tokensOf(place.name) : [];
    if (answer.length && answer.every(({ stem }) => textsWith(stem).length)) return answer;
    return place ? { ...token, places: place.members.map(({ code }) => code) } : token;
  });
  const own = new Set(dataset.synonyms.map(({ term }) => term.toLowerCase()));
  const tokens = byProxy(withChildMarked(placed, dataset), dataset).flatMap((token) =>
    own.has(token.word) ? token : spelledOut(token, dataset),
  );
  const synonyms = new PhraseBook(dataset.synonyms.map(({ term, means }) => [term, means] as const));
  const found = new Map(synonyms.longest(tokens).map((phrase) => [phrase.start, phrase]));
  return [...found.values()].reduceRight(
    (said, { start, end, meaning }) => said.toSpliced(start, end - start, ...tokensOf(meaning)),
    tokens,
  );
}
