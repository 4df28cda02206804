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

/** One column of a large sheet touches every page of it, so columns are drafted apart and pasted this many at once. */
const DRAFTS = 16;

/** A new sheet, and the means to fill its columns one after another. */
export function sheetWriter(
  rows: number,
  columns: number,
  memory = new ArrayBuffer(rows * columns * Float64Array.BYTES_PER_ELEMENT),
): { sheet: Sheet; add(fill: (column: Float64Array) => void): void } {
  const sheet = { cells: new Float64Array(memory), columns };
  const drafts = new Float64Array(rows * Math.min(DRAFTS, columns));
  let added = 0;
  return {
    sheet,
    add(fill) {
      const draft = added++ % DRAFTS;
      fill(drafts.subarray(draft * rows, (draft + 1) * rows));
      if (draft === DRAFTS - 1 || added === columns) paste(drafts, rows, sheet, added - draft - 1, added);
    },
  };
}

function paste(drafts: Float64Array, rows: number, { cells, columns }: Sheet, first: number, end: number): void {
  for (let row = 0; row < rows; row++) {
    const last = row * columns + end;
    for (let from = row, to = row * columns + first; to < last; from += rows, to++) cells[to] = drafts[from]!;
  }
}

/** The first sheet's columns, and then the second's. */
export function sideBySide(first: Sheet, second: Sheet, rows: number): Sheet {
  const columns = first.columns + second.columns;
  const cells = new Float64Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    cells.set(rowOf(first, row), row * columns);
    cells.set(rowOf(second, row), row * columns + first.columns);
  }
  return { cells, columns };
}

function rowOf({ cells, columns }: Sheet, row: number): Float64Array {
  return cells.subarray(row * columns, (row + 1) * columns);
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
