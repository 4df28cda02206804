import Papa from "papaparse";
import type { Bases, Report, ReportRow } from "../analysis/crosstab/report-schema.js";
import { inTurns } from "../engine/turns.js";
import { BASE_NAMES, FLAG_NAMES, headingOf, labelOf, MEASURE_NAMES, measuresOf } from "./measures.js";

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\uFEFF";
/** What a spreadsheet would run. Papa's own pattern misses a text with a line break in it. */
const FORMULA = /^[=+\-@\t\r]/;

type Line = (string | number | null)[];

function baseLines(label: string, bases: Bases): Line[] {
  const lines: Line[] = BASE_NAMES.map(([field, name]) => [label, name, ...bases[field]]);
  return bases.flags ? [...lines, [label, "Low base", ...bases.flags.map((flag) => FLAG_NAMES[flag])]] : lines;
}

function rowLines(row: ReportRow): Line[] {
  const name = labelOf(row);
  return [
    ...measuresOf(row).map(([field, values]) => [name, MEASURE_NAMES[field], ...values]),
    ...(row.letters ? [[name, "Letters", ...row.letters]] : []),
    ...(row.bases ? baseLines(name, row.bases) : []),
  ];
}

function bytesOf(lines: Line[]): Buffer {
  return Buffer.from(`${Papa.unparse(lines, { escapeFormulae: FORMULA })}\r\n`);
}

function remarksOf({ columns, tables, notes, sources }: Report): Line[] {
  const remark = (measure: string, text: string): Line => ["", text, "", "", "", measure, ...columns.map(() => null)];
  return [
    ...sources.datasets.map(({ name }) => remark("Source", name)),
    ...sources.audiences.map(({ name, description }) => remark("Audience", `${name}: ${description}`)),
    ...tables.flatMap(({ label, notes = [] }) => notes.map((note) => remark("Note", `${label}: ${note}`))),
    ...notes.map((note) => remark("Note", note)),
  ];
}

/** One rectangular table, with a line for each measure of each row. Percentages run from 0 to 100. */
export async function csvOf(report: Report, signal?: AbortSignal): Promise<Uint8Array> {
  const fields = ["Code", "Question", "Base", "Coverage", "Answer", "Measure", ...report.columns.map(headingOf)];
  const parts = [[Buffer.from(BYTE_ORDER_MARK), bytesOf([fields])]];
  for (const { question = "", label, base, coverage, bases, rows } of report.tables) {
    const written = (lines: Line[]): Buffer => bytesOf(lines.map((line) => [question, label, base, coverage, ...line]));
    parts.push([written(baseLines("", bases))], await inTurns(rows, (row) => written(rowLines(row)), signal));
  }
  return Buffer.concat([...parts.flat(), bytesOf(remarksOf(report))]);
}
