import { isScale, type Question } from "../../survey/question.js";
import type { DraftQuestion } from "../draft.js";
import {
  codeConflict,
  hasOwnBlocks,
  haveCodesMoved,
  isConfirmed,
  localSubjectOf,
  pairByCode,
  runsTheOtherWay,
} from "./answers-by-code.js";
import { pairByLabel, scaleConflict } from "./answers-by-label.js";
import { type AnswerPairs, pointsOf, realAnswers, type Shape } from "./shape.js";
import type { Expectation } from "./translations.js";
import { hasTellingName, isUnworded, wordingAllows } from "./wordings.js";

/** What two questions have in common before their answers are looked at. */
export type Lead = "overruled" | "nameAndWording" | "wording" | "name" | "drift" | "role";

/** The paired answers of one question, or the reason why they are two. */
export type Comparison = (draft: DraftQuestion, known: Question, lead: Lead) => AnswerPairs | string;

const MOST = 0.5;
const TYPE_NAMES = { single: "a single choice", multi: "a multi-select", number: "a number" };

function kindConflict(draft: Shape, known: Shape): string | undefined {
  if (draft.type !== known.type) return `it is ${TYPE_NAMES[draft.type]}, not ${TYPE_NAMES[known.type]}`;
  return draft.role && known.role && draft.role !== known.role ? "it is about something else" : undefined;
}

/** The share of the shorter list of answers that the other has too. */
function overlap(draft: Shape, known: Shape, pairs: AnswerPairs): number {
  if (draft.type === "number") return 1;
  const own = realAnswers(draft);
  return own.filter((answer) => pairs.has(answer)).length / (Math.min(own.length, realAnswers(known).length) || 1);
}

/** A name that is a word and no number, with the very same answers, outlasts any rewording. "Yes" and "No" show too little. */
function isSameVariable(draft: Shape, known: Shape, pairs: AnswerPairs): boolean {
  const count = realAnswers(draft).length;
  const isWord = hasTellingName(draft) && /^\p{L}+$/u.test(draft.columns[0]!) && !draft.grid;
  return (
    isWord &&
    draft.type === "single" &&
    count > 2 &&
    count === realAnswers(known).length &&
    overlap(draft, known, pairs) === 1
  );
}

export const compareByLabel: Comparison = (draft, known, lead) => {
  const pairs = pairByLabel(draft, known);
  const conflict = kindConflict(draft, known);
  if (conflict || lead === "overruled") return conflict ?? pairs;
  if (lead === "name" && !wordingAllows(draft, known) && !isSameVariable(draft, known, pairs))
    return "it is worded differently";
  const shared = overlap(draft, known, pairs);
  const sameName = lead === "nameAndWording" || lead === "name";
  // Lists such as regions can change whole, and stay one question with each answer offered in its own slices.
  const mayChangeWhole =
    !isScale(known) && (hasTellingName(draft) || (lead === "nameAndWording" && !isUnworded(draft)));
  if (sameName ? !shared && !mayChangeWhole : shared < MOST) return "it has other answers";
  return scaleConflict(draft, known, pairs, draft.labelled) ?? pairs;
};

export interface CodeEvidence {
  expected: Expectation;
  /** Whether the file is from somewhere that has not asked the question yet. */
  isNewPlace(known: Question): boolean;
  /** Whether the column before was found to be another question, as happens all along a run of shifted numbers. */
  followsBreak(draft: DraftQuestion): boolean;
  /** Why the wordings show two questions, if they do. */
  otherSubject(draft: DraftQuestion, known: Question): string | undefined;
}

export function compareByCode({ expected, isNewPlace, followsBreak, otherSubject }: CodeEvidence): Comparison {
  return (draft, known, lead) => {
    const conflict = kindConflict(draft, known);
    if (conflict) return conflict;
    const pairs = pairByCode(draft, known);
    if (lead === "overruled" || draft.type === "number") return pairs;
    if (haveCodesMoved(draft, known, pairs)) return pairByLabel(draft, known);
    if (runsTheOtherWay(draft, known))
      return `its scale starts at "${pointsOf(draft)[0]!.label}", not at "${pointsOf(known)[0]!.label}"`;
    const other = lead === "name" ? otherSubject(draft, known) : undefined;
    if (other) return other;
    if (isConfirmed(pairs, expected)) return pairs;
    const subject = isNewPlace(known) && !hasOwnBlocks(draft, known) ? localSubjectOf(known) : undefined;
    if (subject) {
      const isSameSubject = subject === localSubjectOf(draft);
      return isSameSubject ? pairByLabel(draft, known) : "each place may number such a list in its own way";
    }
    if (lead === "name" && draft.role && !known.role) return "it is about something else";
    if (lead === "role" && overlap(draft, known, pairs) < MOST) return "it has other answers";
    return codeConflict(draft, known, pairs, expected, lead === "name" && followsBreak(draft)) ?? pairs;
  };
}
