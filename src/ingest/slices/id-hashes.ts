import { hash } from "node:crypto";
import type { Column, LabelledTable } from "../../formats/table.js";
import { UserError } from "../../survey/errors.js";
import { rowsNamed, validValues } from "./columns.js";
import type { SlicePlan } from "./plan-slices.js";

/** The hash of a blank id, which matches nobody. */
export const NO_ID = 0n;

/** A hash for each row. The number 7 and the text "7" are one id. */
export function hashIds(column: Column): BigUint64Array {
  const valid = validValues(column);
  const hashes = BigUint64Array.from(column.values, (value, position) =>
    valid[position] ? BigInt(`0x${hash("sha256", String(value)).slice(0, 16)}`) : NO_ID,
  );
  const codes = column.codes();
  return new BigUint64Array(codes.length).map((_, row) => hashes[codes[row]!]!);
}

/** A file that joins a parent needs an id column, in which nobody appears twice in a slice. */
export function checkIds(table: LabelledTable, column: Column | undefined, slices: readonly SlicePlan[]): void {
  if (!column) throw new UserError("a child joins its parent by respondent id; name the column with --id-column");
  const [codes, valid] = [column.codes(), validValues(column)];
  for (const { rows } of slices) {
    const seen = new Set<number>();
    const repeats = [...rows].filter((row) => valid[codes[row]!] && seen.size === seen.add(codes[row]!).size);
    if (repeats.length) {
      throw new UserError(
        `"${column.name}" repeats an earlier id in ${rowsNamed(table, column, repeats)}. Each respondent may appear once`,
      );
    }
  }
}
