import type { Dataset } from "../../survey/dataset.js";
import { lazy } from "../../survey/once-per.js";
import { findPlaces } from "../scope/find-places.js";
import { mendTypos } from "../search/query.js";
import { vocabularyOf } from "../search/vocabulary.js";
import { wordsOf } from "../words/terms.js";
import { correctTypo } from "../words/typos.js";
import { sensesOf } from "../words/wordnet.js";
import { spelledOut } from "./initials.js";
import { EQUIVALENTS, KINDS, NAMINGS } from "./knowledge/fields.js";
import * as markers from "./knowledge/markers.js";
import { AGE_WORDS, GENDERED, GENERATIONS } from "./knowledge/people.js";
import { OPPOSITES, POLES, RELATIONS } from "./knowledge/poles.js";
import { namesPeople } from "./meaning/word-kin.js";
import { isAnyone, isGender } from "./people/names.js";
import { PhraseBook } from "./wording/phrase-book.js";
import { isPlural, type Token, tokensOf } from "./wording/tokens.js";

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

/** A description without its quotes, its typos and any request that leads up to it. */
export function tidied(typed: string, dataset: Dataset): string {
  const text = typed
    .replace(/\s+/g, " ")
    .replace(/^[ "“'‘]+|[ "”'’.!?]+$/g, "")
    .replace(REQUEST, "");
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
    const mended = mendTypos(word, vocabulary);
    // "Completly" has the stem of "complete", and would be no degree.
    const asked = !lower.endsWith("ly") && vocabulary.textsWith(tokensOf(word)[0]?.stem ?? "").length > 0;
    const unknown = mended === word && !asked;
    const meant = unknown ? (correctTypo(lower, knownWords()) ?? word) : mended;
    // The word list lacks names, and "Hindi" is no slip for "Hindu".
    return meant !== word && sensesOf(lower, 1).length ? word : meant;
  });
}

const isPersonWord = (token: Token): boolean =>
  isPlural(token) && (isAnyone(token) || isGender(token) || namesPeople(token.word));

/** The tokens of a description, with places marked and the study file's own terms put into the questionnaire's words. */
export function tokensOfDescription(text: string, dataset: Dataset): Token[] {
  const { textsWith } = vocabularyOf(dataset);
  const places = findPlaces(text, dataset).filter(({ subnational }) => !subnational);
  const placed = tokensOf(text).flatMap((token, at, all) => {
    const place = places.find(({ start, end }) => token.offset! >= start && token.offset! < end);
    // Where countries are answers, "Canadians" are those who answer "Canada".
    const ofPeople = isPlural(token) || all.slice(at + 1, at + 3).some(isPersonWord);
    const answer =
      place && !place.members.length && ofPeople && !textsWith(token.stem).length ? tokensOf(place.name) : [];
    if (answer.length && answer.every(({ stem }) => textsWith(stem).length)) return answer;
    return place ? { ...token, places: place.members.map(({ code }) => code) } : token;
  });
  const own = new Set(dataset.synonyms.map(({ term }) => term.toLowerCase()));
  const tokens = placed.flatMap((token) => (own.has(token.word) ? token : spelledOut(token, dataset)));
  const synonyms = new PhraseBook(dataset.synonyms.map(({ term, means }) => [term, means] as const));
  const found = new Map(synonyms.longest(tokens).map((phrase) => [phrase.start, phrase]));
  return [...found.values()].reduceRight(
    (said, { start, end, meaning }) => said.toSpliced(start, end - start, ...tokensOf(meaning)),
    tokens,
  );
}
