import type { Dataset } from "../../../survey/dataset.js";
import { oncePer } from "../../../survey/once-per.js";
import type { Question } from "../../../survey/question.js";
import { vocabularyOf } from "../../search/vocabulary.js";
import { isStopWord, stemOf, termsOf } from "../../words/terms.js";
import { phrasesFor } from "../wording/lexicon.js";
import { rewordingsIn } from "./answer-wording.js";
import { inFull } from "./shorthand.js";

/** The keys that the search's index cannot lead to: initials, numbers and small words. */
const isUnindexed = (key: string): boolean =>
  /^[\^\d]|^\+?\w*\d/.test(key) || /^[a-z]+[+#]/.test(key) || isStopWord(key);

/** The stems, one of which a text must have to hold a key. Undefined where it may have none. */
function stemsFor(key: string, dataset: Dataset): string[] | undefined {
  const { textsWith } = vocabularyOf(dataset);
  // Two words joined have the first of them, or after "non" the second.
  if (key.startsWith("+"))
    return [...key.slice(2)].flatMap((_, i) => {
      const [first, second] = [key.slice(1, i + 2), key.slice(i + 2)];
      return isStopWord(first)
        ? [second, `${second}e`].map(stemOf)
        : first.length > 1 || textsWith(second).length
          ? [stemOf(first)]
          : [];
    });
  const phrases = phrasesFor(key);
  if (!phrases) return isUnindexed(key) ? undefined : [key];
  return phrases.flatMap((phrase) =>
    termsOf(phrase)
      .sort((a, b) => textsWith(a).length - textsWith(b).length)
      .slice(0, 1),
  );
}

/** Tells, without reading them, which questions may hold a key. */
export const sieveOf = oncePer((dataset: Dataset): ((key: string) => (question: Question) => boolean) => {
  const { questions, texts, textsWith } = vocabularyOf(dataset);
  const spelt = texts.map(inFull);
  const holders = texts.map((): Question[] => []);
  // The index has the texts as they stand, and not as they are read.
  const reworded = new Map<string, Question[]>();
  for (const { question, label, answers } of questions) {
    const own = [label, ...answers.map(({ text }) => text)];
    for (const text of own) holders[text]!.push(question);
    const wordings = [
      ...own.flatMap((text) => (spelt[text] === texts[text] ? [] : spelt[text]!)),
      ...(texts[label] === question.label ? [] : [inFull(question.label)]),
      ...rewordingsIn(question).map(inFull),
    ];
    for (const stem of new Set(wordings.flatMap(termsOf)))
      (reworded.get(stem) ?? reworded.set(stem, []).get(stem)!).push(question);
  }
  return (key) => {
    const stems = stemsFor(key, dataset);
    const found = new Set(
      stems?.flatMap((stem) => [...textsWith(stem).flatMap((text) => holders[text]!), ...(reworded.get(stem) ?? [])]),
    );
    return (question) => !stems || found.has(question);
  };
});
