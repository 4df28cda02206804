import type { Value } from "../table.js";

/** Turns a trimmed, non-empty cell into its value. */
export type ReadText = (text: string) => number | string;

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d{1,3})?$/i;
const DIGITS = /^\d+$/;
/** Leading zeros, or more digits than a double holds: as a number it would be another code. */
const CODE = /^(0\d+|\d{16,})$/;

export function numberOrText(text: string): number | string {
  const number = NUMBER.test(text) ? Number(text) + 0 : Number.NaN;
  return Number.isFinite(number) ? number : text;
}

/** The usual reading of a column's cells. Where one is a code ("07"), its like ("12") are codes too. */
export function plainReading(texts: readonly string[]): (value: NonNullable<Value>) => number | string {
  const holdsCodes = texts.some((text) => CODE.test(text));
  return (value) => {
    if (holdsCodes && DIGITS.test(String(value))) return String(value);
    return typeof value === "number" ? value : numberOrText(value);
  };
}
