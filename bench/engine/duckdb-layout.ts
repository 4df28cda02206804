import type { Question } from "../../src/survey/question.js";
import { MultiStatus, type Responses, type SliceData } from "../../src/survey/responses.js";

/** One small number for each respondent: a single's choice, a multi-select's status, or one option's tick. */
export interface Digit {
  question: Question;
  option?: number;
  radix: number;
  /** Its column, and its place value there. */
  column: number;
  unit: number;
}

/** Digits share a column while it has at most `keys` values, so that one GROUP BY counts them all. */
export function digitsOf(questions: readonly Question[], keys: number): Digit[] {
  const choices = questions.map((question) => ({
    question,
    radix: question.type === "multi" ? 4 : question.answers.length + question.setAside.length + 2,
  }));
  const ticks = questions.flatMap((question) =>
    question.type === "multi" ? question.answers.map((_, option) => ({ question, option, radix: 2 })) : [],
  );
  const filled: number[] = [];
  return [...choices.sort((a, b) => b.radix - a.radix), ...ticks].map((digit) => {
    const from = "option" in digit ? Math.max(0, filled.length - 1) : 0;
    const roomy = filled.findIndex((used, column) => column >= from && used * digit.radix <= keys);
    const column = roomy < 0 ? filled.push(1) - 1 : roomy;
    const unit = filled[column]!;
    filled[column] = unit * digit.radix;
    return { ...digit, column, unit };
  });
}

export function columnsOf(digits: readonly Digit[], { weights, responses }: SliceData): Uint16Array[] {
  const columns: Uint16Array[] = [];
  for (const digit of digits) {
    columns[digit.column] ??= new Uint16Array(weights.length);
    addDigit(columns[digit.column]!, digit, responses.get(digit.question.code)!);
  }
  return columns;
}

function addDigit(column: Uint16Array, { option, unit }: Digit, responses: Responses): void {
  if ("ticked" in responses && option !== undefined) {
    const ticked = responses.ticked[option]!;
    for (let row = 0; row < column.length; row++) column[row]! += ((ticked[row >>> 5]! >>> (row & 31)) & 1) * unit;
    return;
  }
  const chosen = "status" in responses ? responses.status : responses.chosen;
  for (let row = 0; row < column.length; row++) column[row]! += chosen[row]! * unit;
}

/** Whether a choice or a status puts a respondent in the question's base. */
export function isInBase({ type, answers }: Question, value: number): boolean {
  return type === "multi" ? value === MultiStatus.answered : value >= 1 && value <= answers.length;
}
