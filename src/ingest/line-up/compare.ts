import { isScale, type Question } from "../../survey/question.js";
import type { DraftQuestion } from "../draft.js";
import { codeConflict, isConfirmed, needsLabels, pairByCode } from "./answers-by-code.js";
import { pairByLabel, scaleConflict } from "./answers-by-label.js";
import { type AnswerPairs, realAnswers, type Shape } from "./shape.js";
import type { Expectation } from "./translations.js";
import { hasTellingName, wordingAllows } from "./wordings.js";

/** What two questions have in common before their answers are looked at. */
export type Lead = "overruled" | "nameAndWording" | "wording" | "name" | "role";

/** The paired answers of one question, or the reason why they are two. */
export type Comparison = (draft: DraftQuestion, known: Question, lead: Lead) => AnswerPairs | string;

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

export const compareByLabel: Comparison = (draft, known, lead) => {
  const pairs = pairByLabel(draft, known);
  const conflict = kindConflict(draft, known);
  if (conflict || lead === "overruled") return conflict ?? pairs;
  if (lead === "name" && !wordingAllows(draft, known)) return "it is worded differently";
  const shared = overlap(draft, known, pairs);
  // Lists such as regions can change whole, and stay one question with each answer offered in its own slices.
  const mayChangeWhole = !isScale(known) && (lead === "nameAndWording" || lead === "name") && hasTellingName(draft);
  const least = lead === "nameAndWording" || lead === "name" ? Number.MIN_VALUE : 0.5;
  if (shared < least && !mayChangeWhole) return "it has other answers";
  return scaleConflict(draft, known, pairs, draft.labelled) ?? pairs;
};

/** `isNewPlace` says whether the file is from somewhere that has not asked the question yet. */
export function compareByCode(expected: Expectation, isNewPlace: (known: Question) => boolean): Comparison {
  return (draft, known, lead) => {
    const conflict = kindConflict(draft, known);
    if (conflict) return conflict;
    if (draft.type === "number") return pairByCode(draft, known);
    if (lead !== "overruled" && needsLabels(draft, known, expected, isNewPlace(known)))
      return pairByLabel(draft, known);
    const pairs = pairByCode(draft, known);
    if (lead === "overruled") return pairs;
    if (lead === "name" && draft.role && !known.role && !isConfirmed(pairs, expected))
      return "it is about something else";
    if (lead === "role" && overlap(draft, known, pairs) < 0.5) return "it has other answers";
    return codeConflict(draft, known, pairs, expected) ?? pairs;
  };
}
