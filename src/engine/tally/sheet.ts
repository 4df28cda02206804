import type { Question } from "../../survey/question.js";
import type { SliceSums, Tally } from "../engine.js";
import { SUMS_PER_SLOT } from "../packing/sections.js";

/**
 * A tally in one block of memory, with a column for each slice. The rows are the audience's count, Σw and Σw², then
 * for each question the same three of its base, its answers' counts, and its answers' weights.
 */
export interface Sheet {
  cells: Float64Array<ArrayBuffer>;
  columns: number;
}

export function rowsOf(questions: readonly Question[]): number {
  return questions.reduce((rows, { answers }) => rows + SUMS_PER_SLOT + 2 * answers.length, SUMS_PER_SLOT);
}

export function emptySheet(rows: number, columns: number): Sheet {
  return { cells: new Float64Array(rows * columns), columns };
}

/** Views of the sheet: nothing is copied. */
export function tallyOf({ cells: { buffer }, columns }: Sheet, questions: readonly Question[]): Tally {
  const rowBytes = columns * Float64Array.BYTES_PER_ELEMENT;
  let end = 0;
  const next = (rows: number): Float64Array => {
    end += rows;
    return new Float64Array(buffer, (end - rows) * rowBytes, rows * columns);
  };
  const nextSums = (): SliceSums => ({ count: next(1), weight: next(1), weightSquared: next(1) });
  return {
    audience: nextSums(),
    questions: questions.map(({ answers }) => ({
      base: nextSums(),
      count: next(answers.length),
      weight: next(answers.length),
    })),
  };
}
