import type { CellObject, Row, Sheet } from "write-excel-file/node";
import type { Bases, Report, ReportRow, ReportTable } from "../../analysis/crosstab/report-schema.js";
import { BASE_NAMES, FLAG_NAMES, MEASURE_NAMES, type Measure, measuresOf } from "../measures.js";
import { type FileContent, heightFor, STYLES, spanning } from "./styles.js";

export const TABLES_SHEET = "Tables";
const LABEL_WIDTH = 48;
const COLUMN_WIDTH = 11;

const WHOLE = "#,##0";
const WHOLE_NUMBERS: Measure[0][] = ["index", "sample", "universe"];

function bannerRows(columns: Report["columns"]): Row[] {
  const centred = { ...STYLES.banner, align: "center", leftBorderStyle: "thin", leftBorderColor: "#FFFFFF" } as const;
  const starts = columns.flatMap(({ group }, at) => (at === 0 || group !== columns[at - 1]!.group ? at : []));
  const groups = starts.flatMap((start, at) => {
    const span = (starts[at + 1] ?? columns.length) - start;
    const value = columns[start]!.group ?? "";
    return spanning({ ...centred, value, height: heightFor(value, span * COLUMN_WIDTH) }, span);
  });
  const right = { ...STYLES.banner, align: "right" } as const;
  const labels = columns.map(({ label }) => ({ ...right, value: label, height: heightFor(label, COLUMN_WIDTH - 2) }));
  const letters = columns.map(({ letter }) => ({ ...right, value: letter }));
  const rows = [columns.some(({ group }) => group) && groups, labels, columns.some(({ letter }) => letter) && letters];
  return rows.flatMap((cells) => (cells ? [[STYLES.banner, ...cells]] : []));
}

function baseRows(bases: Bases, fields: typeof BASE_NAMES, indent = 0): Row[] {
  const rows: Row[] = fields.map(([field, name]) => [
    { ...STYLES.aside, value: name, indent },
    ...bases[field].map((value) => (value === null ? null : { ...STYLES.aside, value, format: WHOLE })),
  ]);
  const flags = bases.flags?.map((flag) => (flag ? { ...STYLES.flag, value: FLAG_NAMES[flag] } : null));
  return flags && !indent ? [...rows, [{ ...STYLES.aside, value: "Low base" }, ...flags]] : rows;
}

/** Percentages are stored as fractions, as a spreadsheet expects, and nothing is rounded but by its format. */
function figureCells({ kind }: ReportRow, [field, values]: Measure, flags: Bases["flags"], style: CellObject): Row {
  const format = kind === "mean" ? "#,##0.00" : WHOLE_NUMBERS.includes(field) ? WHOLE : "0.0%";
  const scale = format === "0.0%" ? 100 : 1;
  return values.map((value, column) => {
    if (value === null) return { value: "–", align: "right", ...STYLES.aside };
    return { value: value / scale, format, ...style, ...(flags?.[column] && STYLES.lowBase) };
  });
}

function answerRows(row: ReportRow, table: ReportTable): Row[] {
  const [leading, ...others] = measuresOf(row);
  const { flags } = row.bases ?? table.bases;
  const style: CellObject = row.kind === "net" || row.kind === "mean" ? { fontWeight: "bold" } : {};
  const nameOf = ([field]: Measure): string => (field === "mean" ? "Mean" : MEASURE_NAMES[field]);
  const measure = leading![0] === "percentage" || leading![0] === "mean" ? "" : ` (${nameOf(leading!)})`;
  const label = `${row.kind === "net" ? "Net: " : ""}${row.label}${measure}`;
  const letters = row.letters?.map((value) => (value ? { ...STYLES.letters, value } : null));
  return [
    [{ value: label, wrap: true, ...style }, ...figureCells(row, leading!, flags, style)],
    ...(letters ? [[null, ...letters]] : []),
    ...others.map((other) => [
      { ...STYLES.aside, value: nameOf(other), indent: 2 },
      ...figureCells(row, other, flags, STYLES.aside),
    ]),
    ...(row.bases ? baseRows(row.bases, BASE_NAMES.slice(0, 1), 2) : []),
  ];
}

function tableRows(table: ReportTable, number: number, columns: number): Row[] {
  const across = (value: string, style: CellObject): Row =>
    spanning(
      { ...style, value, wrap: true, height: heightFor(value, LABEL_WIDTH + columns * COLUMN_WIDTH) },
      columns + 1,
    );
  return [
    across(`Table ${number}. ${table.label}`, STYLES.tableTitle),
    across(`Base: ${table.base}. ${table.coverage}.`, STYLES.aside),
    ...baseRows(table.bases, BASE_NAMES),
    ...table.rows.flatMap((row) => answerRows(row, table)),
    ...(table.notes ? [across(table.notes.join(" "), STYLES.aside)] : []),
    [],
  ];
}

/** Every table, under one frozen banner. `starts` has the row at which each begins, from 0. */
export function tablesSheet({ columns, tables }: Report): { sheet: Sheet<FileContent>; starts: number[] } {
  const data = bannerRows(columns);
  const stickyRowsCount = data.length;
  const starts = tables.map((table, position) => {
    const start = data.length;
    for (const row of tableRows(table, position + 1, columns.length)) data.push(row);
    return start;
  });
  const widths = [{ width: LABEL_WIDTH }, ...columns.map(() => ({ width: COLUMN_WIDTH }))];
  return { sheet: { sheet: TABLES_SHEET, data, columns: widths, stickyRowsCount, stickyColumnsCount: 1 }, starts };
}
