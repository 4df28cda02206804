import type { Question } from "../../survey/question.js";
import type { DraftQuestion } from "../draft.js";
import { contentWords } from "./labels.js";
import type { Shape } from "./shape.js";
import { isUnworded, wordingKeys } from "./wordings.js";

/** Related languages share the starts of many words, and all share names and numbers. */
const STEM_LENGTH = 5;
const NEIGHBOURS = 3;
const FEWEST_SHARED = 2;

function stemsOf({ label }: Shape): Set<string> {
  return new Set(
    contentWords(label).flatMap((word) => (word.length > 3 || /\d/.test(word) ? [word.slice(0, STEM_LENGTH)] : [])),
  );
}

function sharedStems(a: Shape, b: Shape): number {
  const theirs = stemsOf(b);
  return [...stemsOf(a)].filter((stem) => theirs.has(stem)).length;
}

/**
 * Codes cannot tell two questions with one name and the same answers apart, but wordings can: where the file's
 * has nothing of its namesake's, and is either in the same language or clearly that of a neighbour.
 */
export function subjectCheck(
  drafts: readonly DraftQuestion[],
  known: readonly Question[],
): (draft: DraftQuestion, namesake: Question) => string | undefined {
  const wordings = new Set(
    known.flatMap((question) => (isUnworded(question) ? [] : wordingKeys({ ...question, otherLabels: [] }))),
  );
  const sameLanguage =
    drafts.filter((draft) => wordingKeys(draft).some((key) => wordings.has(key))).length > drafts.length / 2;
  const places = new Map(known.map((question, at) => [question, at]));
  return (draft, namesake) => {
    if (isUnworded(draft) || isUnworded(namesake) || sharedStems(draft, namesake)) return undefined;
    const at = places.get(namesake)!;
    const neighbour = known
      .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
      .find((other) => sharedStems(draft, other) >= FEWEST_SHARED);
    if (neighbour) return `it reads more like ${neighbour.columns[0]}`;
    const isClear = sameLanguage && [draft, namesake].every((question) => stemsOf(question).size >= FEWEST_SHARED);
    return isClear ? "it is worded differently" : undefined;
  };
}
