import { type Format, Url, type Workbook, type Worksheet } from "wasm-xlsxwriter";
import { STYLES, type Style } from "./styles.js";

/** A text, or a run of numbers that look alike. */
export type Cell =
  { text: string; style: Style; span?: number; link?: string } | { numbers: number[]; style: Style; format: string };

/** null skips a column. */
export type Row = (Cell | null)[];

export interface Sheet {
  name: string;
  /** In characters. */
  widths: number[];
  rows: Row[];
  /** The rows that stay in view, and head every printed page. */
  frozenRows?: number;
  frozenColumns?: number;
}

/** The most that Excel holds in a cell, and in a row's height. */
const [LONGEST_TEXT, TALLEST_ROW] = [32_767, 409];
const LINE_HEIGHT = 13;
/** The characters that a line loses by breaking between words. */
const RAGGED_EDGE = 2;
const A4 = 9;

/** Spreadsheets fit neither merged cells nor, in every viewer, frozen rows, so the height of a row with a `span` is estimated. */
function heightFor(text: string, width: number): number {
  return Math.min(TALLEST_ROW, Math.ceil(text.length / Math.max(1, width - RAGGED_EDGE) || 1) * LINE_HEIGHT + 4);
}

type Formats = (style: Style, numberFormat?: string) => Format;

function formatCache(): Formats {
  const known = new Map<string, Format>();
  return (style, numberFormat = "General") => {
    const key = style + numberFormat;
    if (!known.has(key)) known.set(key, STYLES[style]().setNumFormat(numberFormat));
    return known.get(key)!;
  };
}

/** Every text is written as a string, so a label that starts with = is never a formula. */
function writeRow(sheet: Worksheet, at: number, row: Row, widths: readonly number[], formatOf: Formats): void {
  let column = 0;
  let height = 0;
  for (const cell of row) {
    if (!cell) column++;
    else if ("numbers" in cell) {
      sheet.writeRowWithFormat(at, column, cell.numbers, formatOf(cell.style, cell.format)).free();
      column += cell.numbers.length;
    } else {
      const { style, span = 1, link } = cell;
      const text = cell.text.slice(0, LONGEST_TEXT);
      if (link) sheet.writeUrl(at, column, new Url(`internal:${link}`));
      if (span > 1) sheet.mergeRange(at, column, at, column + span - 1, text, formatOf(style));
      else sheet.writeStringWithFormat(at, column, text, formatOf(style)).free();
      const width = widths.slice(column, column + span).reduce((sum, each) => sum + each);
      height = Math.max(height, heightFor(text, width));
      column += span;
    }
  }
  if (row.some((cell) => cell && "span" in cell)) sheet.setRowHeight(at, height);
}

/** Each prints in landscape, one page wide. */
export function addSheets(workbook: Workbook, sheets: readonly Sheet[]): void {
  const formatOf = formatCache();
  for (const { name, widths, rows, frozenRows = 0, frozenColumns = 0 } of sheets) {
    const sheet = workbook
      .addWorksheet()
      .setName(name)
      .setScreenGridlines(false)
      .setFreezePanes(frozenRows, frozenColumns);
    sheet.setLandscape().setPaperSize(A4).setPrintFitToPages(1, 0).setFooter("&CPage &P of &N");
    sheet.setMargins(0.4, 0.4, 0.4, 0.6, 0.3, 0.3);
    if (frozenRows) sheet.setRepeatRows(0, frozenRows - 1);
    for (const [column, width] of widths.entries()) sheet.setColumnWidth(column, width);
    for (const [at, row] of rows.entries()) writeRow(sheet, at, row, widths, formatOf);
  }
}
