import type { Column, LabelledTable } from "../../formats/table.js";
import { UserError, unknownName } from "../../survey/errors.js";
import { counted } from "../../survey/text.js";

const ROWS_NAMED = 5;
const LONGEST_CELL = 40;

/** The position of the column that a user named; letter case counts only where it tells two columns apart. */
export function columnNamed(table: LabelledTable, name: string, purpose: string): number {
  const names = table.columns.map((column) => column.name);
  const lower = name.trim().toLowerCase();
  const exact = names.flatMap((candidate, position) => (candidate === name ? [position] : []));
  const found = exact.length
    ? exact
    : names.flatMap((candidate, position) => (candidate.toLowerCase() === lower ? [position] : []));
  if (!found.length) throw unknownName(`${purpose} column`, name, names);
  if (found.length > 1)
    throw new UserError(`${found.length} columns are called "${name}"; rename the ${purpose} column`);
  return found[0]!;
}

/** For each of a column's values, whether it is neither blank nor declared missing. */
export function validValues(column: Column): boolean[] {
  return column.values.map((value) => value !== null && !column.isMissing(value));
}

/** For example: `7 rows: row 2 ("n/a"), row 9 (blank), …`. */
export function rowsNamed(table: LabelledTable, column: Column, rows: readonly number[]): string {
  const codes = column.codes();
  const named = rows.slice(0, ROWS_NAMED).map((row) => {
    const value = column.values[codes[row]!];
    const shown = value === null ? "blank" : JSON.stringify(String(value).slice(0, LONGEST_CELL));
    return `row ${table.rowNumber(row)} (${shown})`;
  });
  return `${counted(rows.length, "row")}: ${named.join(", ")}${rows.length > ROWS_NAMED ? ", …" : ""}`;
}
