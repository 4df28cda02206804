// What the engine must compute, written as plainly as can be over the rows that `surveyOf` takes.
import type { Dataset } from "../../src/survey/dataset.js";
import type { Answered, Expression, InRange, InSegment } from "../../src/survey/expression.js";
import type { Answer, Question } from "../../src/survey/question.js";
import { ROUTED_PAST } from "../../src/survey/responses.js";
import type { Row } from "./survey-of.js";

/** Null is unknown. */
type Truth = boolean | null;

function given(question: Question, row: Row): Answer[] {
  const cell = row[question.code];
  if (typeof cell === "number")
    return question.answers.filter(({ band }) => band && cell >= band.min! && cell <= band.max!);
  return question.answers.filter(({ code }) => (Array.isArray(cell) ? cell.includes(code) : cell === code));
}

function isInBase(question: Question, row: Row): boolean {
  const cell = row[question.code];
  if (cell === ROUTED_PAST) return question.base === "everyone";
  return Array.isArray(cell) || given(question, row).length > 0;
}

function saidSomething(question: Question, row: Row): boolean {
  return isInBase(question, row) && !given(question, row).some((answer) => answer.dontKnow);
}

function atLeast(needed: number, truths: Truth[]): Truth {
  if (truths.filter((truth) => truth === true).length >= needed) return true;
  return truths.filter((truth) => truth !== false).length >= needed ? null : false;
}

function gave(question: Question, codes: string[], needed: number, row: Row): Truth {
  const named = codes.flatMap((code) => question.nets.find((net) => net.code === code)?.answers ?? code);
  if (given(question, row).filter(({ code }) => named.includes(code)).length >= needed) return true;
  return saidSomething(question, row) ? false : null;
}

function answers(dataset: Dataset, condition: Answered | InRange, row: Row): Truth {
  const find = (code: string): Question => dataset.questions.find((question) => question.code === code)!;
  if ("range" in condition) {
    const { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity } = condition.range;
    const value = row[condition.question];
    if (!saidSomething(find(condition.question), row)) return null;
    return typeof value === "number" && value > gt && value >= gte && value < lt && value <= lte;
  }
  const { question, datapoints, suffixes, min_count = 1 } = condition;
  if (!suffixes) return gave(find(question), datapoints, min_count, row);
  return atLeast(
    min_count,
    datapoints.map((item) => gave(find(item), suffixes, 1, row)),
  );
}

function isClosest(dataset: Dataset, { segment, scores, min_answered }: InSegment, row: Row): Truth {
  const earned = scores.flatMap(({ question: code, answers, points, start }) => {
    const question = dataset.questions.find((candidate) => candidate.code === code)!;
    const own = points.filter((_, at) => given(question, row).some((answer) => answer.code === answers[at]));
    const answered = question.type === "multi" ? saidSomething(question, row) : own.length > 0;
    return answered ? [start ? [...own, start] : own] : [];
  });
  if (earned.length < min_answered) return null;
  const totals = scores[0]!.points[0]!.map((_, at) => earned.flat().reduce((sum, points) => sum + points[at]!, 0));
  return totals.indexOf(Math.max(...totals)) === segment - 1;
}

function truthOf(dataset: Dataset, expression: Expression, row: Row): Truth {
  const each = (parts: Expression[]): Truth[] => parts.map((part) => truthOf(dataset, part, row));
  let truth: Truth;
  if ("and" in expression) truth = atLeast(expression.and.length, each(expression.and));
  else if ("or" in expression) truth = atLeast(1, each(expression.or));
  else if ("locations" in expression) truth = expression.locations.includes(row.location!);
  else if ("waves" in expression) truth = expression.waves.includes(row.wave!);
  else if ("segment" in expression) truth = isClosest(dataset, expression, row);
  else truth = answers(dataset, expression, row);
  return expression.not && truth !== null ? !truth : truth;
}

export function isMember(dataset: Dataset, audience: Expression | null, row: Row): boolean {
  return !audience || truthOf(dataset, audience, row) === true;
}

function sums(slices: Row[][], term: (weight: number, row: Row) => number): number[] {
  return slices.map((rows) => rows.reduce((sum, row) => sum + term(row.weight ?? 1, row), 0));
}

function sliceSums(slices: Row[][]): Record<"count" | "weight" | "weightSquared", number[]> {
  return { count: sums(slices, () => 1), weight: sums(slices, (w) => w), weightSquared: sums(slices, (w) => w * w) };
}

/** A `Tally` with plain arrays, of each slice's members. */
export function plainTally(slices: Row[][], questions: Question[]): object {
  const tally = (question: Question): object => {
    const responses = slices.map((rows) => rows.map((row) => given(question, row)));
    const cells = question.answers.map((answer) =>
      sliceSums(slices.map((rows, slice) => rows.filter((_, row) => responses[slice]![row]!.includes(answer)))),
    );
    return {
      base: sliceSums(slices.map((rows) => rows.filter((row) => isInBase(question, row)))),
      count: cells.flatMap((cell) => cell.count),
      weight: cells.flatMap((cell) => cell.weight),
    };
  };
  return { audience: sliceSums(slices), questions: questions.map(tally), numbers: [] };
}

export function plainMoments(slices: Row[][], question: Question): object {
  const numberOf = (row: Row): unknown =>
    question.type === "number" ? row[question.code] : given(question, row)[0]?.score;
  const valued = slices.map((rows) => rows.filter((row) => typeof numberOf(row) === "number"));
  return {
    ...sliceSums(valued),
    sum: sums(valued, (weight, row) => weight * Number(numberOf(row))),
    sumOfSquares: sums(valued, (weight, row) => weight * Number(numberOf(row)) ** 2),
  };
}
