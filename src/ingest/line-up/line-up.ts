import { unknownName } from "../../survey/errors.js";
import type { Answer, Grid, Question } from "../../survey/question.js";
import type { Draft, DraftQuestion } from "../draft.js";
import { decisionsOf } from "./decisions.js";
import { labelKey } from "./labels.js";
import { type LinedUp, mergeQuestion } from "./merge-question.js";
import { draftsNamed, type Pairings, pairQuestions } from "./pair-questions.js";
import { linkGrids, linkQuestions } from "./references.js";
import { claimCode, type Decision, everyAnswer, type LineUpRules, labelsOf, type Shape } from "./shape.js";

/** What a file is lined up with. */
export interface Questionnaire {
  questions: readonly Question[];
  grids: readonly Grid[];
  /** Codes that no new question or grid may take. */
  takenCodes: readonly string[];
  base: Question["base"];
  isNewPlace(question: Question): boolean;
}

/** Gives each of a file's questions its place in the dataset: one that it surely is, or a new one. */
export function lineUp(
  draft: Draft,
  known: Questionnaire,
  rules: LineUpRules,
): { linedUp: LinedUp[]; grids: Grid[]; decisions: Decision[]; matched: number } {
  const pairings = pairQuestions(draft.questions, known.questions, rules, known.isNewPlace);
  overruleAnswers(draft.questions, pairings, rules);
  const taken = new Set(known.takenCodes);
  const earlier = new Map<LinedUp, Question>();
  const linedUp = draft.questions.map((question) => {
    const pairing = pairings.paired.get(question);
    if (!pairing) return asNew(question, claimCode(question.code, taken), known.base);
    const merged = mergeQuestion(question, pairing.known, pairing.answers);
    if (pairing.known.askedIn.length) earlier.set(merged, pairing.known);
    else if (rules.match !== "codes") adoptLabels(merged);
    return merged;
  });
  linkQuestions(linedUp, earlier);
  const fresh = linedUp.filter((entry) => !pairings.paired.has(entry.draft));
  const grids = linkGrids(linedUp, new Set(fresh), draft.grids, known.grids, taken);
  const decisions = decisionsOf(draft.questions, pairings, rules.match === "codes");
  return { linedUp, grids, decisions, matched: pairings.paired.size };
}

function asNew(draft: DraftQuestion, code: string, base: Question["base"]): LinedUp {
  const { labelled: _labelled, responses: _responses, ...shape } = draft;
  const question = { ...structuredClone(shape), code, base, askedIn: [] };
  return { draft, question, answerCodes: new Map(everyAnswer(draft).map((answer) => [answer.code, answer.code])) };
}

/** A file that replaces all of a question's slices is a correction of it: the codes stay, and the words are the file's. */
function adoptLabels({ draft, question, answerCodes }: LinedUp): void {
  Object.assign(question, { label: draft.label, wording: draft.wording });
  const labels = new Map(everyAnswer(draft).map((answer) => [answerCodes.get(answer.code), answer.label]));
  for (const answer of everyAnswer(question)) answer.label = labels.get(answer.code) ?? answer.label;
}

function overruleAnswers(drafts: readonly DraftQuestion[], { paired }: Pairings, rules: LineUpRules): void {
  for (const [column, labels] of Object.entries(rules.answers ?? {})) {
    for (const draft of draftsNamed(drafts, column)) {
      const pairing = paired.get(draft);
      if (!pairing) continue;
      for (const [label, target] of Object.entries(labels)) {
        if (target === null) pairing.answers.delete(answerNamed(draft, label));
        else pairing.answers.set(answerNamed(draft, label), answerNamed(pairing.known, target));
      }
    }
  }
}

/** The answer that a user means, by any of its labels or by its code. */
export function answerNamed(question: Shape, name: string): Answer {
  const answers = everyAnswer(question);
  const found =
    answers.find((answer) => labelsOf(answer).includes(name)) ??
    answers.find((answer) => labelsOf(answer).some((label) => labelKey(label) === labelKey(name))) ??
    answers.find((answer) => answer.code === name);
  if (found) return found;
  const labels = answers.map((answer) => answer.label);
  throw unknownName(`answer of "${question.columns[0] ?? question.code}":`, name, labels);
}
