import { posix } from "node:path";
import { checkSize, LIMITS } from "../limits.js";
import type { Archive } from "./archive.js";

// The parts are those of ECMA-376, SpreadsheetML.

/** What the cells of every sheet refer to. */
export interface Workbook {
  /** The visible ones. */
  sheets: { name: string; part: string }[];
  strings: string[];
  /** For each cell style, whether it shows a date or a time. */
  dateStyles: boolean[];
  /** Day 0, in milliseconds. */
  epoch: number;
}

export async function readWorkbook(archive: Archive): Promise<Workbook> {
  const parts = new Map<string, string>();
  await archive.read("xl/_rels/workbook.xml.rels", {
    open(_, { Id = "", Type = "", Target = "" }) {
      const part = posix.resolve("/xl", Target).slice(1);
      parts.set(Id, part).set(posix.basename(Type), part);
    },
  });
  const sheets: Workbook["sheets"] = [];
  let epoch = Date.UTC(1899, 11, 30);
  await archive.read("xl/workbook.xml", {
    open(tag, { name = "", state = "visible", date1904, ...rest }) {
      if (tag === "workbookPr" && (date1904 === "1" || date1904 === "true")) epoch = Date.UTC(1904, 0, 1);
      const [, id = ""] = Object.entries(rest).find(([key]) => key.endsWith(":id")) ?? [];
      if (tag === "sheet" && state === "visible") sheets.push({ name, part: parts.get(id) ?? "" });
    },
  });
  const strings = await readStrings(archive, parts.get("sharedStrings") ?? "");
  return { sheets, epoch, strings, dateStyles: await readDateStyles(archive, parts.get("styles") ?? "") };
}

/** Gathers the text of one cell or shared string from its runs, without the phonetic guides of Japanese. */
export class CellText {
  private text = "";
  private inText = false;
  private inGuide = false;

  mark(tag: string, opens: boolean): void {
    if (tag === "t" || tag === "v") this.inText = opens;
    else if (tag === "rPh") this.inGuide = opens;
  }

  add(text: string): void {
    if (this.inText && !this.inGuide) this.text += text;
    checkSize("a cell", this.text.length, LIMITS.recordBytes, "shorten it");
  }

  take(): string {
    const { text } = this;
    this.text = "";
    // Characters that XML forbids are written as _x000D_.
    return text.length < 7
      ? text
      : text.replace(/_x([\dA-F]{4})_/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  }
}

async function readStrings(archive: Archive, part: string): Promise<string[]> {
  checkSize("the workbook's text", archive.sizeOf(part), LIMITS.heldBytes, "save the sheet as CSV");
  const strings: string[] = [];
  const cell = new CellText();
  await archive.read(part, {
    open: (tag) => cell.mark(tag, true),
    text: (text) => cell.add(text),
    close: (tag) => (tag === "si" ? strings.push(cell.take()) : cell.mark(tag, false)),
  });
  return strings;
}

/** The built-in formats for dates and times, with those of East Asian editions. */
const BUILT_IN_DATE = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
/** Quoted text, escaped or padding characters, and colours or conditions in brackets. */
const LITERALS = /"[^"]*"|[\\_*].|\[[^[\]]*\]/g;

async function readDateStyles(archive: Archive, part: string): Promise<boolean[]> {
  const customIsDate = new Map<string, boolean>();
  const styles: boolean[] = [];
  let inCellStyles = false;
  await archive.read(part, {
    open(tag, { numFmtId = "0", formatCode = "" }) {
      if (tag === "numFmt") customIsDate.set(numFmtId, /[dmyhs]/i.test(formatCode.replace(LITERALS, "")));
      if (tag === "xf" && inCellStyles) styles.push(customIsDate.get(numFmtId) ?? BUILT_IN_DATE.test(numFmtId));
      inCellStyles ||= tag === "cellXfs";
    },
    close(tag) {
      inCellStyles &&= tag !== "cellXfs";
    },
  });
  return styles;
}
