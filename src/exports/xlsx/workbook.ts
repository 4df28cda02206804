import { Workbook } from "wasm-xlsxwriter";
import type { Report } from "../../analysis/crosstab/report-schema.js";
import { contentsSheet, methodSheet } from "./front-sheets.js";
import { addSheets } from "./sheet.js";
import { tablesSheet } from "./tables-sheet.js";

/** A table book: contents, the tables, and the source and method. */
export function workbookOf(report: Report): Uint8Array {
  const { sheet, links } = tablesSheet(report);
  const workbook = new Workbook();
  try {
    addSheets(workbook, [contentsSheet(report, links), sheet, methodSheet(report)]);
    return workbook.saveToBufferSync();
  } finally {
    workbook.free();
  }
}
