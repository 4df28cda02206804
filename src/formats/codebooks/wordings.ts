import { UserError } from "../../survey/errors.js";
import { counted, listed } from "../../survey/text.js";
import { isFilled, type Sheet, textIn } from "../sheets/sheet.js";
import type { LabelledTable } from "../table.js";

const NAMES_SHOWN = 5;

/** Words the columns from a table of names and wordings, in either order and under any headers or none. */
export async function withWordings(table: LabelledTable, codebook: Sheet): Promise<LabelledTable> {
  const rows: string[][] = [];
  for await (const batch of codebook.batches)
    for (const row of batch) if (row.some(isFilled)) rows.push(Array.from(row, textIn));
  const known = new Set(table.columns.map(({ name }) => keyOf(name)));
  const namesIn = (cells: readonly string[]): number => new Set(cells.map(keyOf).filter((key) => known.has(key))).size;
  const names = bestColumn(rows, namesIn);
  const entries = rows.filter((row) => known.has(keyOf(row[names] ?? "")));
  if (entries.length === 0)
    throw new UserError(`no column of the codebook holds the data's column names, such as "${table.columns[0]?.name}"`);
  // Wordings differ from row to row and run to several words, unlike a column of types or of answer codes.
  const wordings = bestColumn(entries, (cells, position) => (position === names ? 0 : wordiness(cells)));
  if (wordings < 0) throw new UserError("the codebook has the columns' names but no wording beside them");
  const wordingOf = new Map<string, string>();
  const worded = entries.toReversed().filter((row) => row[wordings]);
  for (const row of worded) wordingOf.set(keyOf(row[names]!), row[wordings]!);
  // Two columns may differ only in their letter case.
  const asWritten = new Map(worded.map((row) => [row[names]!, row[wordings]!]));
  const lacking = table.columns.map(({ name }) => name).filter((name) => !wordingOf.has(keyOf(name)));
  const shown = [...lacking.slice(0, NAMES_SHOWN), ...(lacking.length > NAMES_SHOWN ? ["others"] : [])];
  return {
    ...table,
    columns: table.columns.map((column) => ({
      ...column,
      label: asWritten.get(column.name) ?? wordingOf.get(keyOf(column.name)) ?? column.label,
    })),
    notes: lacking.length
      ? [...table.notes, `The codebook has no wording for ${counted(lacking.length, "column")}: ${listed(shown)}.`]
      : table.notes,
  };
}

function keyOf(name: string): string {
  return textIn(name).normalize().toLowerCase();
}

/** The position of the column with the highest score above zero, or -1. */
function bestColumn(rows: readonly string[][], score: (cells: string[], position: number) => number): number {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const scores = Array.from({ length: width }, (_, position) =>
    score(
      rows.map((row) => row[position] ?? ""),
      position,
    ),
  );
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  return best > 0 ? scores.indexOf(best) : -1;
}

const ANSWER_LIST = /^-?\d+\s*[=:,].*\d\s*[=:,]/;
const LETTERS_COUNTED = 40;

function wordiness(cells: readonly string[]): number {
  const letters = (cell: string): number => (ANSWER_LIST.test(cell) ? 0 : (cell.match(/\p{L}/gu)?.length ?? 0));
  return [...new Set(cells)].reduce((sum, cell) => sum + Math.min(LETTERS_COUNTED, letters(cell)), 0);
}
