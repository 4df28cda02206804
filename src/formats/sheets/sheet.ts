import type { Heading, Rewrite } from "../columns/column-builder.js";
import { numberOrText } from "../columns/numbers.js";
import type { Value } from "../table.js";

export type Row = readonly Value[];

export interface NumberedRow {
  row: Row;
  number: number;
}

/** Rows of cells with nothing yet known of their meaning: a CSV file, or one sheet of a workbook. */
export interface Sheet {
  format: string;
  batches: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;
  /** What separates cells in a text file, which says something of how it writes numbers. */
  delimiter?: string;
  /** Complete once the batches have been read. */
  notes: string[];
}

/** What the first rows of a sheet turn out to be. */
export interface Header {
  headings: Heading[];
  /** How many filled rows it takes up. */
  depth: number;
  /** The survey tool whose export it is. */
  platform?: string;
  notes?: string[];
  rewrite?: Rewrite;
  /** Whether digits joined by commas are ticked codes, whatever they look like. */
  joinsCodes?: boolean;
  /** What is to be reported of a row, if anything. */
  remarkOn?(row: Row): Remark | undefined;
}

export interface Remark {
  /** Completes "Left out 3 …" or "Kept 3 …". */
  noun: string;
  kept: boolean;
  reason?: string;
}

/** A cell as a heading: on one line, with single spaces. */
export function textIn(cell: Value | undefined): string {
  return String(cell ?? "")
    .replace(/\s+/g, " ")
    .trim();
}

export function isFilled(cell: Value | undefined): boolean {
  return typeof cell === "string" ? cell.trim() !== "" : typeof cell === "number";
}

export function isNumber(cell: string | undefined): boolean {
  return typeof numberOrText(cell ?? "") === "number";
}
