import Papa from "papaparse";
import type { Bases, Report, ReportTable } from "../analysis/crosstab/report-schema.js";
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

function tableLines({ question = "", label, base, coverage, bases, rows }: ReportTable): Line[] {
  const lines = rows.flatMap((row): Line[] => {
    const name = labelOf(row);
    return [
      ...measuresOf(row).map(([field, values]) => [name, MEASURE_NAMES[field], ...values]),
      ...(row.letters ? [[name, "Letters", ...row.letters]] : []),
      ...(row.bases ? baseLines(name, row.bases) : []),
    ];
  });
  return [...baseLines("", bases), ...lines].map((line) => [question, label, base, coverage, ...line]);
}

/** One rectangular table, with a line for each measure of each row. Percentages run from 0 to 100. */
export function csvOf({ columns, tables, notes, sources }: Report): string {
  const fields = ["Code", "Question", "Base", "Coverage", "Answer", "Measure", ...columns.map(headingOf)];
  const remark = (measure: string, text: string): Line => ["", text, "", "", "", measure, ...columns.map(() => null)];
  const data = [
    ...tables.flatMap(tableLines),
    ...sources.datasets.map(({ name }) => remark("Source", name)),
    ...sources.audiences.map(({ name, description }) => remark("Audience", `${name}: ${description}`)),
    ...tables.flatMap(({ label, notes = [] }) => notes.map((note) => remark("Note", `${label}: ${note}`))),
    ...notes.map((note) => remark("Note", note)),
  ];
  return `${BYTE_ORDER_MARK}${Papa.unparse([fields, ...data], { escapeFormulae: FORMULA })}\r\n`;
}
