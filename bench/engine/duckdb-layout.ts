import type { Question } from "../../src/survey/question.js";
import { MultiStatus, type Responses } from "../../src/survey/responses.js";

/** One small number for each respondent: a single's choice, a multi-select's status, or one option's tick. */
export interface Digit {
  question: Question;
  option?: number;
  radix: number;
  /** Its column, and its place value there. */
  column: number;
  unit: number;
}

type Unplaced = Omit<Digit, "column" | "unit">;

function unplaced(question: Question): Unplaced[] {
  const { type, answers, setAside } = question;
  if (type !== "multi") return [{ question, radix: answers.length + setAside.length + 2 }];
  return [{ question, radix: 4 }, ...answers.map((_, option) => ({ question, option, radix: 2 }))];
}

/** Puts each digit in the first column that keeps to `keys` values with it, so that one GROUP BY counts them all. */
function place(digits: readonly Unplaced[], keys: number, firstColumn: number): Digit[] {
  const filled: number[] = [];
  return digits.map((digit) => {
    const roomy = filled.findIndex((used) => used * digit.radix <= keys);
    const at = roomy < 0 ? filled.push(1) - 1 : roomy;
    const unit = filled[at]!;
    filled[at] = unit * digit.radix;
    return { ...digit, column: firstColumn + at, unit };
  });
}

/** For profiles: as few columns as may be. Of 8, 10, 12 and 16 bits to a column, 12 was the quickest. */
export function denseLayout(questions: readonly Question[]): Digit[] {
  return place(
    questions.flatMap(unplaced).sort((a, b) => b.radix - a.radix),
    2 ** 12 - 1,
    0,
  );
}

/** For single questions: a byte or a few for each, which need no arithmetic to read. */
export function plainLayout(questions: readonly Question[]): Digit[] {
  const digits: Digit[] = [];
  for (const question of questions)
    digits.push(...place(unplaced(question), 2 ** 8, (digits.at(-1)?.column ?? -1) + 1));
  return digits;
}

export function columnsOf(
  digits: readonly Digit[],
  respondents: number,
  responses: ReadonlyMap<Question, Responses | undefined>,
): Uint16Array[] {
  const columns: Uint16Array[] = [];
  for (const digit of digits) {
    columns[digit.column] ??= new Uint16Array(respondents);
    addDigit(columns[digit.column]!, digit, responses.get(digit.question)!);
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
