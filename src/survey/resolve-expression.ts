import type { Dataset } from "./dataset.js";
import { UserError, unknownName } from "./errors.js";
import { type Answered, conditionsOf, type Expression, type InSegment } from "./expression.js";
import { itemsOf, questionOf } from "./lookup.js";
import type { Question } from "./question.js";
import { locationOf, waveOf } from "./scope.js";

/** An answer's codes in an expression. In a grid, the item is the datapoint and the answer is the suffix. */
export function codesOf(question: Question, answer: string): { question: string; datapoint: string; suffix?: string } {
  return question.grid
    ? { question: question.grid.code, datapoint: question.code, suffix: answer }
    : { question: question.code, datapoint: answer };
}

/** The answers that a list of answer and net codes stands for. */
export function answerCodes(question: Question, codes: readonly string[]): string[] {
  const expanded = codes.flatMap((code) => {
    if (question.answers.some((answer) => answer.code === code)) return [code];
    const net = question.nets.find((candidate) => candidate.code === code);
    if (net) return net.answers;
    const valid = [...question.answers, ...question.nets].map((choice) => choice.code);
    throw unknownName(`answer of "${question.code}":`, code, valid);
  });
  return [...new Set(expanded)];
}

/** One condition for each question that an `Answered` names: itself, or each of a grid's items. */
export function itemConditions(dataset: Dataset, condition: Answered): { question: Question; answers: string[] }[] {
  const items = itemsOf(dataset, condition.question);
  const { datapoints, suffixes } = condition;
  if (!items.length) {
    const question = questionOf(dataset, condition.question);
    if (suffixes?.length) throw new UserError(`"${question.code}" is not a grid, so it takes no suffixes`);
    return [{ question, answers: answerCodes(question, datapoints) }];
  }
  if (!suffixes?.length) {
    const valid = items[0]!.answers.map((answer) => answer.code).join(", ");
    throw new UserError(`"${condition.question}" is a grid, so it needs suffixes: any of ${valid}`);
  }
  const itemCodes = items.map((item) => item.code);
  return [...new Set(datapoints)].map((code) => {
    const question = items.find((item) => item.code === code);
    if (!question) throw unknownName(`item of "${condition.question}":`, code, itemCodes);
    return { question, answers: answerCodes(question, suffixes) };
  });
}

function checkScores(dataset: Dataset, { scores }: InSegment): void {
  for (const { question: code, answers, start } of scores) {
    const question = questionOf(dataset, code);
    const valid = question.answers.flatMap((answer) => (answer.dontKnow ? [] : answer.code));
    const unknown = answers.find((answer) => !valid.includes(answer));
    if (unknown !== undefined) throw unknownName(`answer of "${code}" that can be scored:`, unknown, valid);
    if (start && question.type !== "multi")
      throw new UserError(`"${code}" is not a multi-select, so it takes no start`);
  }
}

/** Throws, naming the nearest valid codes, unless the dataset has all that the expression names. */
export function checkExpression(dataset: Dataset, expression: Expression | null): void {
  for (const condition of conditionsOf(expression)) {
    if ("locations" in condition) for (const name of condition.locations) locationOf(dataset, name);
    else if ("waves" in condition) for (const name of condition.waves) waveOf(dataset, name);
    else if ("segment" in condition) checkScores(dataset, condition);
    else if ("datapoints" in condition) itemConditions(dataset, condition);
    else if (questionOf(dataset, condition.question).type !== "number") {
      throw new UserError(`"${condition.question}" is not a number, so it takes datapoints and not a range`);
    }
  }
}

/** The questions that an expression reads. */
export function questionsIn(dataset: Dataset, expression: Expression | null): Question[] {
  const questions = conditionsOf(expression).flatMap((condition) => {
    if ("datapoints" in condition) return itemConditions(dataset, condition).map(({ question }) => question);
    if ("segment" in condition) return condition.scores.map(({ question }) => questionOf(dataset, question));
    return "range" in condition ? [questionOf(dataset, condition.question)] : [];
  });
  return [...new Set(questions)];
}
