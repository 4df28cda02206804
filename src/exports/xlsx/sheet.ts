import { sumOf } from "../../stats/weights.js";
import { fontSizeOf, type NumberFormat, type Style } from "./styles.js";

/** A text, or a run of numbers with a style for each, in which null shows as a dash. */
export type Cell =
  | { text: string; style: Style; span?: number; link?: string }
  | { numbers: readonly (number | null)[]; styles: readonly Style[]; format: NumberFormat };

/** null skips a column. */
export type Row = (Cell | null)[];

/** Groups of rows. It is printed on one page if it can be, and is otherwise broken between its groups. */
export type Section = Row[][];

export interface Sheet {
  name: string;
  /** In characters. */
  widths: number[];
  /** The rows that stay in view, and head every printed page. */
  head: Row[];
  sections: Section[];
  /** Whether the first column does so too. */
  hasStub?: boolean;
}

/** In points. The page is what A4 and Letter have in common, in landscape and inside the margins. */
const [CHARACTER_WIDTH, TALLEST_ROW, PAGE_WIDTH, PAGE_HEIGHT] = [5.25, 409, 730, 510];
/** Any smaller could not be read, so a wider sheet goes on to further pages. */
const SMALLEST_SCALE = 0.45;
const DOUBLE_WIDTH = /[\u2e80-\ud7af\uff00-\uff60]/g;

function linesIn(text: string, width: number): number {
  if (2 * text.length <= width && !text.includes("\n")) return 1;
  let lines = 0;
  for (const paragraph of text.replace(DOUBLE_WIDTH, "xx").split("\n")) {
    let used = Number.POSITIVE_INFINITY;
    for (const { length } of paragraph.split(" ")) {
      const fits = used + 1 + length <= width;
      if (!fits) lines += Math.ceil(length / width) || 1;
      used = fits ? used + 1 + length : length % width || length;
    }
  }
  return lines;
}

/** Spreadsheets fit rows to neither merged cells nor, in every viewer, frozen or linked ones, so heights are estimated. */
function heightOf(row: Row, widths: readonly number[]): number {
  let [column, height] = [0, 12];
  for (const cell of row) {
    const span = !cell ? 1 : "numbers" in cell ? cell.numbers.length : (cell.span ?? 1);
    if (cell && "text" in cell) {
      const size = fontSizeOf(cell.style);
      const width = span > 1 ? sumOf(widths.slice(column, column + span)) : widths[column]!;
      height = Math.max(height, Math.ceil(linesIn(cell.text, (width * 10) / size) * size * 1.25) + 2);
    }
    column += span;
  }
  return Math.min(TALLEST_ROW, height);
}

/** The part of its full size at which a sheet is printed. */
export function printScaleOf({ widths }: Sheet): number {
  return Math.min(1, Math.max(SMALLEST_SCALE, PAGE_WIDTH / (CHARACTER_WIDTH * sumOf(widths))));
}

interface PlacedRow {
  row: Row;
  height: number;
  startsPage: boolean;
}

export function* placedRows(sheet: Sheet): Iterable<PlacedRow> {
  const measured = (row: Row): PlacedRow => ({ row, height: heightOf(row, sheet.widths), startsPage: false });
  const heightIn = (rows: readonly PlacedRow[]): number => sumOf(rows.map(({ height }) => height));
  const head = sheet.head.map(measured);
  yield* head;
  const page = PAGE_HEIGHT / printScaleOf(sheet) - heightIn(head);
  let used = 0;
  for (const section of sheet.sections) {
    const groups = section.map((group) => group.map(measured));
    const heights = groups.map(heightIn);
    const whole = sumOf(heights);
    for (const [at, group] of groups.entries()) {
      const needed = at ? heights[at]! : whole <= page ? whole : page / 3;
      if (used && used + needed > page) [group[0]!.startsPage, used] = [true, 0];
      used += heights[at]!;
      yield* group;
    }
  }
}
