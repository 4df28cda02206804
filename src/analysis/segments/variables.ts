import type { Variable } from "../../stats/clusters/cases.js";
import { sumOf } from "../../stats/weights.js";
import type { Answer, Question } from "../../survey/question.js";
import { MultiStatus, type Responses } from "../../survey/responses.js";
import { hasMean } from "../figures/mean.js";

/** A single choice, or one option of a multi-select. */
export interface Item {
  question: Question;
  /** A single choice's values; "don't know", and answers off its scale, are missing. */
  answers: Answer[];
  /** Where it is an option, its values are unticked and ticked. */
  option?: Answer;
}

export function itemsIn(question: Question): Item[] {
  const answers = question.answers.filter(({ dontKnow }) => !dontKnow);
  if (question.type === "multi") return answers.map((option) => ({ question, answers: [], option }));
  const values = hasMean(question) ? answers.filter(({ score, band }) => score !== undefined || band) : answers;
  return values.length > 1 ? [{ question, answers: values }] : [];
}

/** Reads a respondent's value: its position, or -1 for none. */
export function valueReader({ question, answers, option }: Item, responses: Responses): (row: number) => number {
  if ("chosen" in responses) {
    const positions = [-1, ...responses.answers.map((code) => answers.findIndex((answer) => answer.code === code))];
    return (row) => positions[responses.chosen[row]!]!;
  }
  const ticked = responses.ticked[responses.answers.indexOf(option!.code)];
  return (row) => {
    const status = responses.status[row];
    const inBase =
      status === MultiStatus.answered || (status === MultiStatus.routedPast && question.base === "everyone");
    return inBase ? ((ticked?.[row >>> 5] ?? 0) >>> (row & 31)) & 1 : -1;
  };
}

/**
 * Places an item's values so that it has a variance of 1 at most. A scale is standardised, and a number by its bands'
 * ranks, so that outliers do not get a segment. Yes-or-no and unordered answers are not, or rare ones would rule.
 */
export function variableOf({ question, answers, option }: Item, weights: readonly number[]): Variable {
  if (option || answers.length === 2) return [[0], [2]];
  if (!hasMean(question)) return answers.map((answer) => answers.map((axis) => Number(axis === answer)));
  const scores = answers.map(({ score }, rank) => score ?? rank);
  const meanOf = (values: number[]): number => sumOf(values.map((value, at) => value * weights[at]!)) / sumOf(weights);
  const mean = meanOf(scores);
  const deviation = Math.sqrt(meanOf(scores.map((score) => (score - mean) ** 2)));
  // Where nearly everyone gives one answer, the few who do not would be placed very far off.
  const least = (Math.max(...scores) - Math.min(...scores)) / 6;
  return scores.map((score) => [(score - mean) / Math.max(deviation || 0, least)]);
}
