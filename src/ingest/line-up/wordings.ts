import { distance } from "fastest-levenshtein";
import { compareWordings, contentWords, hasDrifted, labelKey } from "./labels.js";
import type { Shape } from "./shape.js";

const NUMBERING = /^\s*\p{L}{0,3}[_-]?\d[\p{L}\d_.-]*[.:)]\s+/u;
const LEAST_SHARED_UNDER_A_TELLING_NAME = 0.5;

/** Ours and the file's, without the numbering that changes between questionnaires. */
function wordingsOf(question: Shape): string[] {
  return [question.label, `${question.wording.replace(NUMBERING, "")} ${question.grid?.item ?? ""}`];
}

/** Two questions with a key in common are worded alike. */
export function wordingKeys(question: Shape): string[] {
  return [...wordingsOf(question), ...(question.otherLabels ?? [])]
    .map((wording) => [...new Set(contentWords(wording))].join(" ") || labelKey(wording))
    .filter(Boolean);
}

export function isUnworded(question: Shape): boolean {
  return [question.wording, question.label].every(
    (wording) => !wording || question.columns.some((column) => labelKey(column) === labelKey(wording)),
  );
}

/** "region" names its subject, and stays with it. "Q12" is only a place in the questionnaire. */
export function hasTellingName(question: Shape): boolean {
  return /\p{L}{4}/u.test(question.columns[0]!.replace(/question|variable|item|column|frage|pregunta/gi, ""));
}

/** Whether a column that kept its name can still be asking the same. Under a bare number, no word may be swapped. */
export function wordingAllows(draft: Shape, known: Shape): boolean {
  if (isUnworded(draft) || isUnworded(known)) return true;
  const knownWordings = wordingsOf(known);
  const comparisons = wordingsOf(draft).map((wording, at) => compareWordings(wording, knownWordings[at]!));
  for (const label of known.otherLabels ?? []) comparisons.push(compareWordings(draft.label, label));
  // A grid's items may share their column's name, which then tells nothing.
  const telling = hasTellingName(draft) && !draft.columns[0]!.includes(" ");
  return comparisons.some(
    ({ change, shared }) => change !== "words" || (telling && shared >= LEAST_SHARED_UNDER_A_TELLING_NAME),
  );
}

export function isWordedAlike(a: Shape, b: Shape): boolean {
  const keys = wordingKeys(b);
  return wordingKeys(a).some((key) => keys.includes(key));
}

/** The label has gained or lost a closing remark, and the name has too, or has changed by a letter. */
export function hasDriftedWithName(draft: Shape, known: Shape): boolean {
  const name = draft.columns[0]!;
  const isNear = (other: string): boolean =>
    hasDrifted(name, other) || (hasTellingName(draft) && distance(name, other) === 1);
  return hasDrifted(draft.label, known.label) && known.columns.some(isNear);
}
