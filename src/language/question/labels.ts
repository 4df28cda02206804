import type { Dataset } from "../../survey/dataset.js";
import { lazy, oncePer } from "../../survey/once-per.js";
import { vocabularyOf } from "../search/vocabulary.js";
import { isFacet, isFraming } from "../topics/prompt-words.js";
import { termsOf, wordsOf } from "../words/terms.js";
import { generalThesaurus } from "../words/thesaurus.js";
import { isLoneAdjective } from "./groups/lone-adjective.js";
import { covers, type Phrase } from "./groups/phrase.js";
import { leadIn, QUANTITY } from "./groups/standing.js";
import { isTelling, textOf, type Word } from "./words.js";

/** A list of trades or countries mentions everything. */
const LONG_LIST = 40;
const SHARED_START = 6;

const wordings = oncePer((dataset: Dataset) =>
  dataset.questions
    .filter(({ fieldwork }) => !fieldwork)
    .map(({ label, answers, type }) => ({
      label: new Set(termsOf(label)),
      options: lazy(
        () => new Set(answers.length > LONG_LIST ? [] : answers.flatMap((answer) => termsOf(answer.label))),
      ),
      isMulti: type === "multi",
    })),
);

export function synonymsOf(word: string): string[] {
  const same = generalThesaurus()([word.toLowerCase()]).flatMap(({ relation, to }) => (relation === "same" ? to : []));
  return same.filter((other) => keyWordsOf(other).length);
}

/** The names in a topic that the questionnaire never mentions. Its figures say nothing of them. */
export function unknownNames(dataset: Dataset, topic: string): string[] {
  const { textsWith } = vocabularyOf(dataset);
  const isTitle = !/\b\p{Ll}/u.test(topic);
  const names = isTitle ? [] : (topic.match(/(?<=\S )\p{Lu}[\p{L}\p{N}]+|\p{Lu}\p{Ll}+(?= \p{Lu})/gu) ?? []);
  const isMentioned = (words: string): boolean => termsOf(words).every((term) => textsWith(term).length > 0);
  return names.filter((name) => ![name, ...synonymsOf(name)].some(isMentioned));
}

/** Whether one question, with its answers, has every word of a text. */
export function isWordedSo(dataset: Dataset, text: string): boolean {
  const terms = termsOf(text);
  return wordings(dataset).some(({ label, options }) => terms.every((term) => label.has(term) || options().has(term)));
}

/** The words of a topic that say what it is. */
export function keyWordsOf(topic: string): string[] {
  return wordsOf(topic).filter((word) => termsOf(word).length && !isFraming(word));
}

/** A topic's words that a text lacks. "Satisfied" has "satisfaction", though their stems differ. */
export function wordsLacking(text: string, topic: string): string[] {
  const startsOf = (words: string): string[] => termsOf(words).map((term) => term.slice(0, SHARED_START));
  const known = new Set(startsOf(text));
  return keyWordsOf(topic).filter((word) => startsOf(word).some((start) => !known.has(start)));
}

/** Whether a question's label has some words one after the other. */
export function isPhrasedSo({ questions }: Dataset, words: readonly Word[]): boolean {
  const phrase = words.map(({ plain }) => plain).join(" ");
  return questions.some(({ label }) => label.toLowerCase().includes(phrase));
}

/**
 * "Benefits for parents" names no audience where one question is worded so. A phrase that stands alone is tried
 * beside the earlier topic: after "trust in the police", "and doctors?" is a topic if trust in doctors was asked.
 */
export function isTopic(
  phrase: Phrase,
  all: readonly Phrase[],
  words: readonly Word[],
  dataset: Dataset,
  earlierTopic: string,
): boolean {
  // The "number of children" that a question asks for is no count of respondents.
  const counted = words.slice(Math.max(0, phrase.start - 2), phrase.end);
  if (/^number of /i.test(textOf(counted)) && isPhrasedSo(dataset, counted)) return true;
  const isSubject = phrase.role === "subject" && all.length === 1 && !QUANTITY.test(leadIn(words, phrase.start));
  if (phrase.role !== "doubtful" && !isSubject) return false;
  const own = termsOf(textOf(words.slice(phrase.start, phrase.end)));
  const others = words.filter((word, at) => isTelling(word) && !all.some((one) => covers(one, at)));
  if (!others.length && all.length > 1 && words.some(({ plain }) => /^(?:vs|versus)$/.test(plain))) return false;
  if (phrase.naming === "anyone" || phrase.naming === "earlier") return false;
  const isKind =
    phrase.naming === "kind" || (phrase.naming === "group" && !isSubject && isLoneAdjective(words, phrase.start));
  if (!isKind && others.every(({ plain }) => isFacet(plain))) return false;
  const rest = termsOf(others.length || all.length > 1 || isSubject ? textOf(others) : earlierTopic);
  const needed = isKind && !isSubject ? rest.length / 2 : Math.max(2, rest.length);
  if (rest.length < needed) return false;
  return wordings(dataset).some(({ label, options, isMulti }) => {
    const has = (term: string): boolean => label.has(term) || (isMulti && rest.length > 0 && options().has(term));
    return own.every(has) && rest.filter(has).length >= needed;
  });
}
