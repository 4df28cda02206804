import type { CellObject, Image } from "write-excel-file/node";

/** What the library allows a sheet to embed. It has no exported name. */
export type FileContent = Image["content"];

const NAVY = "#1F3864";
const GREY = "#666666";

/** Every text is written as a string cell, so a label that starts with = is never a formula. */
export const STYLES = {
  title: { fontWeight: "bold", fontSize: 16, textColor: NAVY, height: 28 },
  heading: { fontWeight: "bold", fontSize: 11, textColor: NAVY },
  banner: { fontWeight: "bold", textColor: "#FFFFFF", backgroundColor: NAVY, wrap: true, alignVertical: "center" },
  tableTitle: { fontWeight: "bold", textColor: NAVY, backgroundColor: "#DDE5F2", wrap: true, alignVertical: "center" },
  text: { wrap: true, alignVertical: "top" },
  aside: { textColor: GREY },
  lowBase: { textColor: "#888888", fontStyle: "italic" },
  flag: { textColor: "#B45309", align: "right" },
  letters: { textColor: "#1D6B3A", fontWeight: "bold", fontSize: 8, align: "right", alignVertical: "top", wrap: true },
  link: { textColor: "#0B57D0", wrap: true, alignVertical: "top" },
} satisfies Record<string, CellObject>;

const LINE_HEIGHT = 13.5;

/** Spreadsheets do not fit a row to merged cells, so its height is estimated. `width` is in characters. */
export function heightFor(text: string, width: number): number {
  return Math.min(400, Math.ceil((text.length * 1.1) / width || 1) * LINE_HEIGHT + 3);
}

/** A cell across several columns, with the empty cells that it covers. */
export function spanning(cell: CellObject, columns: number): (CellObject | null)[] {
  return columns > 1 ? [{ ...cell, columnSpan: columns }, ...Array<null>(columns - 1).fill(null)] : [cell];
}
