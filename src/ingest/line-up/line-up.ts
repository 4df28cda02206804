import type { Grid, Question } from "../../survey/question.js";
import type { Draft, DraftQuestion } from "../draft.js";
import { answerNamed } from "./answer-named.js";
import { decisionsOf } from "./decisions.js";
import { type LinedUp, mergeQuestion } from "./merge-question.js";
import { draftsNamed, type Pairings, pairQuestions } from "./pair-questions.js";
import { linkGrids, linkQuestions } from "./references.js";
import { claimCode, type Decision, everyAnswer, grouped, type LineUpRules } from "./shape.js";
import { isUnworded, isWordedAlike } from "./wordings.js";

/** What a file is lined up with. */
export interface Questionnaire {
  questions: readonly Question[];
  grids: readonly Grid[];
  /** Codes that no new question or grid may take. */
  takenCodes: readonly string[];
  /** Those of the version that is being rebuilt, whose codes saved audiences may name. */
  former: readonly Question[];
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
  const codeFor = coder(known.former, taken);
  const earlier = new Map<LinedUp, Question>();
  const linedUp = draft.questions.map((question) => {
    const pairing = pairings.paired.get(question);
    if (!pairing) return asNew(question, codeFor(question), known.base);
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

/** A question gets the code that it had in the former version, and never one that stood for something else. */
function coder(former: readonly Question[], taken: Set<string>): (draft: DraftQuestion) => string {
  const byColumn = grouped(former, (question) => question.columns);
  const avoided = new Set([...taken, ...former.map((question) => question.code)]);
  return (draft) => {
    const free = (byColumn.get(draft.columns[0]!) ?? []).filter(({ code }) => !taken.has(code));
    const same =
      free.find((old) => isWordedAlike(draft, old)) ?? free.find((old) => isUnworded(draft) || isUnworded(old));
    const code = same?.code ?? claimCode(draft.code, avoided);
    taken.add(code);
    return code;
  };
}

function asNew(draft: DraftQuestion, code: string, base: Question["base"]): LinedUp {
  const { labelled: _labelled, responses: _responses, skipped: _skipped, ...shape } = draft;
  const question = { ...structuredClone(shape), code, base, askedIn: [] };
  return { draft, question, answerCodes: new Map(everyAnswer(draft).map((answer) => [answer.code, answer.code])) };
}

/** A file that replaces all of a question's slices is a correction of it: the codes stay, and the words are the file's. */
function adoptLabels({ draft, question, answerCodes }: LinedUp): void {
  Object.assign(question, { label: draft.label, wording: draft.wording });
  const labels = new Map(
    everyAnswer(draft).map(({ code, label, fileLabel }) => [answerCodes.get(code), { label, fileLabel }]),
  );
  for (const answer of everyAnswer(question)) Object.assign(answer, labels.get(answer.code));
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
