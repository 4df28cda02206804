import type { Dataset } from "../../survey/dataset.js";
import { findQuestion } from "../../survey/lookup.js";
import type { Answer, Question } from "../../survey/question.js";
import { listed } from "../../survey/text.js";

/** Beyond this many points between the share of the base and that of the whole audience, the base is named. */
const NOTICEABLE_GAP = 2;
/** A small share is misread as badly when it is this many times that of the whole audience. */
const NOTICEABLE_RATIO = 1.25;

export function baseMatters(ofBase: number, ofWholeAudience: number): boolean {
  return Math.abs(ofBase - ofWholeAudience) > NOTICEABLE_GAP || ofBase > NOTICEABLE_RATIO * ofWholeAudience;
}

/** The answers that led to a question, where only those who gave them are in its base. */
export function filterOf(dataset: Dataset, question: Question): { question: Question; answers: Answer[] } | undefined {
  const { routedFrom, base } = question;
  const filter = routedFrom && base === "answered" ? findQuestion(dataset, routedFrom.question) : undefined;
  const answers = filter?.answers.filter((answer) => routedFrom?.answers.includes(answer.code));
  return filter && answers?.length ? { question: filter, answers } : undefined;
}

/** Who is in a question's base: "those who answered this question". */
export function describeBase(dataset: Dataset, question: Question): string {
  if (question.base === "everyone") return "those who answered this question or were routed past it";
  const filter = filterOf(dataset, question);
  if (!filter) return "those who answered this question";
  const others = filter.question.answers.filter((answer) => !filter.answers.includes(answer));
  const byExceptions = others.length > 0 && filter.answers.length > 2 * others.length;
  const labels = (byExceptions ? others : filter.answers).map(({ label }) => `“${label}”`);
  return `those who answered this question, which follows ${byExceptions ? "any answer but " : ""}${listed(labels, "or")} on “${filter.question.label}”`;
}
