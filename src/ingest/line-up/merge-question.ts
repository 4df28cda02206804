import type { Answer, Question } from "../../survey/question.js";
import type { DraftQuestion } from "../draft.js";
import { settleScale } from "./merge-scale.js";
import { type AnswerPairs, claimCode, everyAnswer, union } from "./shape.js";
import { isWordedAlike } from "./wordings.js";

/** A file's question with the dataset's question that it now is. */
export interface LinedUp {
  draft: DraftQuestion;
  question: Question;
  /** For each of the draft's answer codes, the dataset's. */
  answerCodes: Map<string, string>;
}

/** The dataset's question with what a file adds to it. Its labels and codes stay. */
export function mergeQuestion(draft: DraftQuestion, known: Question, pairs: AnswerPairs): LinedUp {
  const question = structuredClone(known);
  question.columns = union(known.columns, draft.columns);
  if (!isWordedAlike(draft, known)) question.otherLabels = union(known.otherLabels, [draft.label]);
  if (draft.notAskedCodes) question.notAskedCodes = union(known.notAskedCodes, draft.notAskedCodes);
  if (draft.role) question.role ??= draft.role;
  if (!everyAnswer(known).some((answer) => answer.dontKnow)) question.dontKnow = draft.dontKnow;
  const byCode = new Map(everyAnswer(question).map((answer) => [answer.code, answer]));
  const taken = new Set([...byCode.keys(), ...known.nets.map((net) => net.code)]);
  const answerCodes = new Map<string, string>();
  let previous: Answer | undefined;
  // A number is put in the dataset's own bands, by its value.
  for (const answer of everyAnswer(draft).filter(({ dontKnow }) => dontKnow || draft.type !== "number")) {
    const twin = pairs.get(answer);
    const merged = twin ? byCode.get(twin.code)! : { ...answer, code: claimCode(answer.code, taken) };
    if (twin) {
      merged.sourceLabels = union(merged.sourceLabels, answer.sourceLabels);
      if (answer.sourceCodes) merged.sourceCodes = union(merged.sourceCodes, answer.sourceCodes);
    } else {
      if (known.askedIn.length) merged.notOfferedIn = [...known.askedIn];
      place(merged, question, previous, pairs.size > 0);
    }
    answerCodes.set(answer.code, merged.code);
    previous = merged;
  }
  if (draft.type === "single") settleScale(question, known, draft, answerCodes);
  return { draft, question, answerCodes };
}

/** A new answer follows the one that it follows in the file; a list with nothing in common goes after the old one. */
function place(answer: Answer, question: Question, previous: Answer | undefined, interleave: boolean): void {
  if (answer.dontKnow) {
    (question.dontKnow === "out" ? question.setAside : question.answers).push(answer);
    return;
  }
  const after = previous ? question.answers.indexOf(previous) : -1;
  const end = question.answers.findLastIndex(({ dontKnow }) => !dontKnow);
  question.answers.splice((interleave && (after >= 0 || !previous) ? after : end) + 1, 0, answer);
}
