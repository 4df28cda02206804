import type { Value } from "../table.js";

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d{1,3})?$/i;
const DIGITS = /^\d+$/;
/** Leading zeros, or more digits than a double holds: as a number it would be another code. */
const CODE = /^(0\d+|\d{16,})$/;

export function numberOrText(text: string): number | string {
  // Adding zero turns -0 into 0.
  const number = NUMBER.test(text) ? Number(text) + 0 : Number.NaN;
  return Number.isFinite(number) ? number : text;
}

/** How a column's trimmed cells become values. Where one is a code ("07"), its like ("12") are codes too. */
export function plainReading(cells: readonly Value[]): (cell: Value) => Value {
  const holdsCodes = cells.some((cell) => typeof cell === "string" && CODE.test(cell));
  return (cell) => {
    if (holdsCodes && DIGITS.test(String(cell))) return String(cell);
    return typeof cell === "string" ? numberOrText(cell) : cell;
  };
}

/** A single-precision cell as it was typed: 0.1, not 0.10000000149. */
export function floatAsTyped(cell: number | string): number | string {
  if (typeof cell === "string" || Number.isInteger(cell)) return cell;
  const short = Number(cell.toPrecision(7));
  return Math.fround(short) === cell ? short : cell;
}
