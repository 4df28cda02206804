import type { Bases, Report, ReportRow, ReportTable } from "../../analysis/crosstab/report-schema.js";
import { inTurns } from "../../engine/turns.js";
import { sumOf } from "../../stats/weights.js";
import { BASE_NAMES, FLAG_NAMES, labelOf, MEASURE_NAMES, type Measure, measuresOf } from "../measures.js";
import { bannerRows, widthsOf } from "./banner.js";
import type { Cell, Row, Section, Sheet } from "./sheet.js";
import type { NumberFormat, Style } from "./styles.js";

/** Sentences keep to what a screen shows beside the labels. */
const SENTENCE_COLUMNS = 12;
const WHOLE_NUMBERS: Measure[0][] = ["index", "sample", "universe"];

/** Four digits may be a year, and so take no thousands separator. */
function meanFormat(means: Measure[1]): NumberFormat {
  const largest = Math.max(...means.map((mean) => Math.abs(mean ?? 0)));
  return largest < 1000 ? "decimal" : largest < 10_000 ? "year" : "whole";
}

function formatOf({ kind, mean }: ReportRow, field: Measure[0]): NumberFormat {
  if (kind === "mean") return meanFormat(mean!);
  return WHOLE_NUMBERS.includes(field) ? "whole" : "percent";
}

/** Nothing is rounded but by its format. */
function figures(numbers: Measure[1], format: NumberFormat, usual: Style, flags?: Bases["flags"]): Cell {
  const low = usual === "minorFigure" ? "minorLowBaseFigure" : "lowBaseFigure";
  return { numbers, format, styles: numbers.map((number, at) => (flags?.[at] || number === null ? low : usual)) };
}

function marks(texts: readonly string[], style: Style): Row {
  return texts.map((text) => (text ? { text, style } : null));
}

function baseRows(bases: Bases): Row[] {
  const rows = BASE_NAMES.map(
    ([field, text]): Row => [{ text, style: "aside" }, figures(bases[field], "whole", "minorFigure")],
  );
  const flags = bases.flags?.map((flag) => FLAG_NAMES[flag]);
  return flags ? [...rows, [{ text: "Low base", style: "aside" }, ...marks(flags, "flag")]] : rows;
}

function answerRows(row: ReportRow, table: ReportTable): Row[] {
  const { flags } = row.bases ?? table.bases;
  const strong = row.kind === "net" || row.kind === "mean";
  const rows = measuresOf(row).map(([field, values], position): Row => {
    const [format, measure] = [formatOf(row, field), MEASURE_NAMES[field]];
    if (position) return [{ text: measure, style: "indentedAside" }, figures(values, format, "minorFigure", flags)];
    const text = field === "percentage" || field === "mean" ? labelOf(row) : `${labelOf(row)} (${measure})`;
    return [
      { text, style: strong ? "strongText" : "text" },
      figures(values, format, strong ? "strongFigure" : "figure", flags),
    ];
  });
  if (row.letters) rows.splice(1, 0, [null, ...marks(row.letters, "letters")]);
  const ownBase = row.bases && figures(row.bases.unweighted, "whole", "minorFigure");
  return ownBase ? [...rows, [{ text: "Unweighted base", style: "indentedAside" }, ownBase]] : rows;
}

async function sectionOf(table: ReportTable, number: number, signal?: AbortSignal): Promise<Section> {
  const columns = table.bases.unweighted.length;
  const span = 1 + Math.min(columns, SENTENCE_COLUMNS);
  const rest: Row =
    columns > SENTENCE_COLUMNS ? [{ text: "", style: "tableTitle", span: columns - SENTENCE_COLUMNS }] : [];
  const sentence = (text: string): Row => [{ text, style: "aside", span }];
  const title: Row = [{ text: `Table ${number}. ${table.label}`, style: "tableTitle", span }, ...rest];
  return [
    [title, sentence(`Base: ${table.base}. ${table.coverage}.`), ...baseRows(table.bases)],
    ...(await inTurns(table.rows, (row) => answerRows(row, table), signal)),
    [...(table.notes ?? []).map(sentence), []],
  ];
}

/** Every table under one frozen banner, and a link to each. */
export async function tablesSheet(report: Report, signal?: AbortSignal): Promise<{ sheet: Sheet; links: string[] }> {
  const [name, head] = ["Tables", bannerRows(report)];
  const sections: Section[] = [];
  for (const table of report.tables) sections.push(await sectionOf(table, sections.length + 1, signal));
  let last = head.length;
  const links = sections.map((section) => {
    const first = last + 1;
    last += sumOf(section.map(({ length }) => length));
    // A link to the whole table scrolls it into view; one to its title would leave that at the foot of the screen.
    return `${name}!A${first}:A${last}`;
  });
  return { sheet: { name, widths: widthsOf(report), head, sections, hasStub: true }, links };
}
