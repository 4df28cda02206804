import type { Bases, Report, ReportRow, ReportTable } from "../../analysis/crosstab/report-schema.js";
import { BASE_NAMES, FLAG_NAMES, labelOf, MEASURE_NAMES, type Measure, measuresOf } from "../measures.js";
import type { Cell, Row, Sheet } from "./sheet.js";
import type { Style } from "./styles.js";

const LABEL_WIDTH = 44;
const COLUMN_WIDTH = 12;
/** Sentences keep to what a screen shows beside the labels. */
const SENTENCE_COLUMNS = 10;

const [WHOLE, PERCENT, MEAN] = ["#,##0", "0.0%", "#,##0.00"];
const WHOLE_NUMBERS: Measure[0][] = ["index", "sample", "universe"];

function bannerRows(columns: Report["columns"]): Row[] {
  const starts = columns.flatMap(({ group }, at) => (at === 0 || group !== columns[at - 1]!.group ? at : []));
  const groups = starts.map((start, at): Cell => {
    const text = columns[start]!.group ?? "";
    return { text, style: text ? "bannerGroup" : "banner", span: (starts[at + 1] ?? columns.length) - start };
  });
  const labels = columns.map(({ label }): Cell => ({ text: label, style: "bannerColumn", span: 1 }));
  const letters = columns.map(({ letter = "" }): Cell => ({ text: letter, style: "bannerColumn" }));
  const rows = [columns.some(({ group }) => group) && groups, labels, columns.some(({ letter }) => letter) && letters];
  return rows.flatMap((cells): Row[] => (cells ? [[{ text: "", style: "banner" }, ...cells]] : []));
}

/** Percentages are stored as fractions, as a spreadsheet expects, and nothing is rounded but by its format. */
function numberCells(values: readonly (number | null)[], format: string, usual: Style, flags?: Bases["flags"]): Cell[] {
  const cells: Cell[] = [];
  for (const [column, value] of values.entries()) {
    const [last, style] = [cells.at(-1), flags?.[column] ? "lowBaseFigure" : usual];
    const number = format === PERCENT && value !== null ? value / 100 : value;
    if (number === null) cells.push({ text: "–", style: "minorFigure" });
    else if (last && "numbers" in last && last.style === style) last.numbers.push(number);
    else cells.push({ numbers: [number], style, format });
  }
  return cells;
}

function marks(texts: readonly string[], style: Style): Row {
  return texts.map((text) => (text ? { text, style } : null));
}

function baseRows(bases: Bases): Row[] {
  const rows = BASE_NAMES.map(
    ([field, text]): Row => [{ text, style: "aside" }, ...numberCells(bases[field], WHOLE, "minorFigure")],
  );
  const flags = bases.flags?.map((flag) => FLAG_NAMES[flag]);
  return flags ? [...rows, [{ text: "Low base", style: "aside" }, ...marks(flags, "flag")]] : rows;
}

function answerRows(row: ReportRow, table: ReportTable): Row[] {
  const { flags } = row.bases ?? table.bases;
  const strong = row.kind === "net" || row.kind === "mean";
  const rows = measuresOf(row).map(([field, values], position): Row => {
    const format = row.kind === "mean" ? MEAN : WHOLE_NUMBERS.includes(field) ? WHOLE : PERCENT;
    const measure = MEASURE_NAMES[field];
    if (position)
      return [{ text: measure, style: "indentedAside" }, ...numberCells(values, format, "minorFigure", flags)];
    const text = field === "percentage" || field === "mean" ? labelOf(row) : `${labelOf(row)} (${measure})`;
    return [
      { text, style: strong ? "strongText" : "text" },
      ...numberCells(values, format, strong ? "strongFigure" : "figure", flags),
    ];
  });
  if (row.letters) rows.splice(1, 0, [null, ...marks(row.letters, "letters")]);
  const ownBase = row.bases && numberCells(row.bases.unweighted, WHOLE, "minorFigure");
  return ownBase ? [...rows, [{ text: "Unweighted base", style: "indentedAside" }, ...ownBase]] : rows;
}

function tableRows(table: ReportTable, number: number, columns: number): Row[] {
  const span = 1 + Math.min(columns, SENTENCE_COLUMNS);
  const rest: Row =
    columns > SENTENCE_COLUMNS ? [{ text: "", style: "tableTitle", span: columns - SENTENCE_COLUMNS }] : [];
  const sentence = (text: string): Row => [{ text, style: "aside", span }];
  return [
    [{ text: `Table ${number}. ${table.label}`, style: "tableTitle", span }, ...rest],
    sentence(`Base: ${table.base}. ${table.coverage}.`),
    ...baseRows(table.bases),
    ...table.rows.flatMap((row) => answerRows(row, table)),
    ...(table.notes ? [sentence(table.notes.join(" "))] : []),
    [],
  ];
}

/** Every table under one frozen banner, and a link to each. */
export function tablesSheet({ columns, tables }: Report): { sheet: Sheet; links: string[] } {
  const name = "Tables";
  const rows = bannerRows(columns);
  const frozenRows = rows.length;
  const links = tables.map((table, position) => {
    const first = rows.length + 1;
    for (const row of tableRows(table, position + 1, columns.length)) rows.push(row);
    // A link to the whole table scrolls it into view; one to its title would leave that at the foot of the screen.
    return `${name}!A${first}:A${rows.length}`;
  });
  const widths = [LABEL_WIDTH, ...columns.map(() => COLUMN_WIDTH)];
  return { sheet: { name, rows, widths, frozenRows, frozenColumns: 1 }, links };
}
