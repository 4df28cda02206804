import type { Dataset } from "../../../survey/dataset.js";
import type { Expression } from "../../../survey/expression.js";
import { findQuestion } from "../../../survey/lookup.js";
import type { Question } from "../../../survey/question.js";
import { termsOf } from "../../words/terms.js";
import type { Choice } from "../choosing/choice.js";
import { subjectOf } from "../questionnaire/label.js";
import { profileOf } from "../questionnaire/profile.js";

/** Gave any of some answers. In a grid, the item is the datapoint and the answers are suffixes. */
export function answered(question: Question, answers: readonly string[], not = false): Expression {
  const condition = question.grid
    ? { question: question.grid.code, datapoints: [question.code], suffixes: [...answers] }
    : { question: question.code, datapoints: [...answers] };
  return not ? { ...condition, not } : condition;
}

/** Those who said no to a filter question on the same subject, and so were never asked: they have no denomination. */
export function ledPast(dataset: Dataset, question: Question): Expression | undefined {
  const filter = question.routedFrom && findQuestion(dataset, question.routedFrom.question);
  if (!filter || !question.askedIn.every((slice) => filter.askedIn.includes(slice))) return undefined;
  const profile = profileOf(dataset, filter);
  const subject = new Set(termsOf(question.label).filter((stem) => !subjectOf(dataset).has(stem)));
  if (!profile.label.some(({ term, weight }) => weight && subject.has(term.keys[0]!))) return undefined;
  const denying = profile.options.filter(
    ({ answer, lean = 0 }) => lean < 0 && !question.routedFrom!.answers.includes(answer.code),
  );
  return denying.length
    ? answered(
        filter,
        denying.map(({ answer }) => answer.code),
      )
    : undefined;
}

export function conditionOf(
  dataset: Dataset,
  question: Question,
  { options, range, least = 1, without = [], not, lacking }: Choice,
): Expression {
  const own: Expression = range
    ? { question: question.code, range, ...(not ? { not } : {}) }
    : {
        ...answered(
          question,
          options.map(({ answer }) => answer.code),
          not,
        ),
        ...(least > 1 ? { min_count: least } : {}),
      };
  const others = without.map(({ answer }) => answer.code);
  if (others.length) return { and: [own, answered(question, others, true)] };
  const skipped = lacking && ledPast(dataset, question);
  return skipped ? { or: [own, skipped] } : own;
}
