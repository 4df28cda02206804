import type { Report } from "../../analysis/crosstab/report-schema.js";
import type { Cell, Row } from "./sheet.js";

const LABEL_WIDTH = 40;
/** The narrowest column holds "100.0%", and the widest that a heading can ask for holds a long word. */
const [NARROWEST, WIDEST] = [8, 15];
/** A heading gets the width to fit on about this many lines. */
const HEADING_LINES = 4;

/** The room for the longest number, which a spreadsheet would otherwise show as ####. */
function numberWidth({ tables }: Report): number {
  let largest = 0;
  for (const { bases, rows } of tables) {
    const means = rows.flatMap(({ mean }) => mean ?? []);
    for (const value of [...bases.unweighted, ...bases.weighted, ...means])
      largest = Math.max(largest, Math.abs(value ?? 0));
  }
  return Math.round(largest).toLocaleString("en-US").length + 2;
}

export function widthsOf(report: Report): number[] {
  const least = Math.max(NARROWEST, numberWidth(report));
  const widths = report.columns.map(({ label }) => {
    const longestWord = label.split(" ").reduce((most, { length }) => Math.max(most, length), 0);
    return Math.max(least, Math.min(WIDEST, Math.max(longestWord, Math.ceil(label.length / HEADING_LINES)) + 1));
  });
  return [LABEL_WIDTH, ...widths];
}

/** The columns' groups, labels and letters. The corner says how to read the marks, wherever the sheet is scrolled to. */
export function bannerRows({ columns, tables }: Report): Row[] {
  const style = "bannerColumn";
  const starts = columns.flatMap(({ group }, at) => (at === 0 || group !== columns[at - 1]!.group ? at : []));
  const groups = starts.map(
    (start, at): Cell => ({
      text: columns[start]!.group ?? "",
      style,
      span: (starts[at + 1] ?? columns.length) - start,
    }),
  );
  const labels = columns.map(({ label }): Cell => ({ text: label, style }));
  const letters = columns.map(({ letter = "" }): Cell => ({ text: letter, style }));
  const corner = (text: string): Cell => ({ text, style: "legend" });
  const lowBases = tables.some(({ bases }) => bases.flags) ? "Grey italics: a low base" : "";
  return [
    ...(columns.some(({ group }) => group) ? [[corner(""), ...groups]] : []),
    [corner(lowBases), ...labels],
    ...(columns.some(({ letter }) => letter) ? [[corner("Letters: clearly higher than that column"), ...letters]] : []),
  ];
}
