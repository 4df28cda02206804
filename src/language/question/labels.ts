import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import { isFacet } from "../topics/prompt-words.js";
import { termsOf } from "../words/terms.js";
import { covers, type Phrase } from "./groups/phrase.js";
import { isTelling, textOf, type Word } from "./words.js";

/** A list of trades or countries mentions everything. */
const LONG_LIST = 40;

const wordings = oncePer((dataset: Dataset) =>
  dataset.questions
    .filter(({ fieldwork }) => !fieldwork)
    .map(({ label, answers, type }) => ({
      label: new Set(termsOf(label)),
      options: new Set(answers.length > LONG_LIST ? [] : answers.flatMap((answer) => termsOf(answer.label))),
      isMulti: type === "multi",
    })),
);

/** Whether one question, with its answers, has every word of a text. */
export function isWordedSo(dataset: Dataset, text: string): boolean {
  const terms = termsOf(text);
  return wordings(dataset).some(({ label, options }) => terms.every((term) => label.has(term) || options.has(term)));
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
  const own = termsOf(textOf(words.slice(phrase.start, phrase.end)));
  const others = words.filter((word, at) => isTelling(word) && !all.some((one) => covers(one, at)));
  const isKind = phrase.naming === "kind";
  if (!isKind && others.every(({ plain }) => isFacet(plain))) return false;
  const rest = termsOf(others.length || all.length > 1 ? textOf(others) : earlierTopic);
  const needed = isKind ? rest.length / 2 : Math.max(2, rest.length);
  return wordings(dataset).some(({ label, options, isMulti }) => {
    const has = (term: string): boolean => label.has(term) || (isMulti && rest.length > 0 && options.has(term));
    return own.every(has) && rest.filter(has).length >= needed;
  });
}
