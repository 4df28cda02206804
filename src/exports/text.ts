import type { Report, ReportTable } from "../analysis/crosstab/report-schema.js";
import { aligned } from "../survey/text.js";
import { BASE_NAMES, FLAG_NAMES, labelOf, MEASURE_NAMES, measuresOf } from "./measures.js";

const LONGEST_LABEL = 44;
const LONGEST_HEADING = 16;

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

function shown(value: number | null, decimals: number): string {
  return value?.toLocaleString("en-US", { minimumFractionDigits: decimals, maximumFractionDigits: decimals }) ?? "–";
}

function tableLines(
  columns: Report["columns"],
  { label, base, coverage, bases, rows, notes = [] }: ReportTable,
): string[] {
  const cells = [
    ["", ...columns.map((column) => cut(column.label, LONGEST_HEADING))],
    ...(columns.some(({ letter }) => letter) ? [["", ...columns.map(({ letter = "" }) => letter)]] : []),
    ...BASE_NAMES.map(([field, name]) => [name, ...bases[field].map((value) => shown(value, 0))]),
    ...(bases.flags ? [["Low base", ...bases.flags.map((flag) => FLAG_NAMES[flag])]] : []),
  ];
  for (const row of rows) {
    for (const [position, [field, values]] of measuresOf(row).entries()) {
      const decimals = row.kind === "mean" ? 2 : /percentage|interval/.test(field) ? 1 : 0;
      const measure = field === "mean" ? "" : MEASURE_NAMES[field];
      const name = position ? "" : cut(labelOf(row), LONGEST_LABEL);
      const heading = field === "percentage" ? name : `${name}  ${measure}`;
      cells.push([
        heading,
        ...values.map((value) => shown(value, decimals) + (field === "percentage" && value !== null ? "%" : "")),
      ]);
      if (!position && row.letters) cells.push(["", ...row.letters]);
    }
  }
  return [label, `Base: ${base}. ${coverage}.`, ...aligned(cells, 1), ...notes, ""];
}

/** For a terminal. */
export function reportLines({ columns, tables, notes, sources }: Report): string[] {
  const source = `Source: ${sources.datasets.map(({ name }) => name)}.`;
  return [...tables.flatMap((table) => tableLines(columns, table)), ...notes, source];
}
