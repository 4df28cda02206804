import Papa from "papaparse";
import { UserError } from "../../survey/errors.js";
import type { OpenFile } from "../bytes/open-file.js";
import { textOf } from "../bytes/text.js";
import { checkSize, LIMITS } from "../limits.js";
import { isFilled, type Sheet } from "./sheet.js";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_ROWS = 50;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what no text file holds.
const BINARY = /[\0-\x08\x0e-\x19]/g;

/** The rows of a delimited text file. Its delimiter is worked out unless it is given. */
export async function csvSheet(file: OpenFile, known?: string): Promise<Sheet> {
  const notes: string[] = [];
  const pieces = textOf(file, notes);
  const first: string = (await pieces.next()).value ?? "";
  const start = first.slice(0, 4096);
  if ((start.match(BINARY)?.length ?? 0) > start.length / 100) {
    throw new UserError(
      "the file is not text, nor SPSS, Stata, Excel (.xlsx) or Parquet; export the survey as one of those, or as CSV",
    );
  }
  const delimiter = known ?? delimiterOf(first);
  return { format: delimiter === "\t" ? "TSV" : "CSV", delimiter, notes, batches: batchesOf(first, pieces, delimiter) };
}

/** The one that cuts the most rows to the same length. Papa's own guess is thrown by a title above the header. */
function delimiterOf(text: string): string {
  const trials = DELIMITERS.map((delimiter) => {
    const rows = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: SAMPLE_ROWS }).data;
    const tally = new Map<number, number>();
    for (const row of rows) if (row.some(isFilled)) tally.set(row.length, (tally.get(row.length) ?? 0) + 1);
    const uncut = tally.get(1) ?? 0;
    tally.delete(1);
    const [width, agreeing] = [...tally].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [1, 0];
    return { delimiter, width, score: width === 1 ? Number.NEGATIVE_INFINITY : agreeing - uncut };
  });
  return trials.reduce((best, trial) => ((trial.score - best.score || trial.width - best.width) > 0 ? trial : best))
    .delimiter;
}

async function* batchesOf(first: string, rest: AsyncIterator<string>, delimiter: string): AsyncGenerator<string[][]> {
  let rowsBefore = 0;
  for (let text = first; ; ) {
    const next = await rest.next();
    const parser = new Papa.Parser({ delimiter, newline: "\n" });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !next.done);
    // An error in the unfinished last row may come only of where the piece ends.
    const error = errors.find(({ row = 0 }) => row < data.length);
    if (error) throw quoteError(error, rowsBefore);
    rowsBefore += data.length;
    yield data;
    if (next.done) return;
    text = text.slice(meta.cursor) + next.value;
    checkSize(
      `row ${rowsBefore + 1}`,
      text.length,
      LIMITS.recordBytes,
      "look there for a quotation mark that is never closed",
    );
  }
}

function quoteError({ code, row = 0 }: Papa.ParseError, rowsBefore: number): UserError {
  const fault =
    code === "MissingQuotes"
      ? "opens a quotation mark that is never closed; close it or, if the file is cut short, export it again"
      : 'has a stray quotation mark; inside a quoted cell, write each " as ""';
  return new UserError(`row ${rowsBefore + row + 1} ${fault}`);
}
