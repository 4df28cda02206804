import type { Report } from "../../analysis/crosstab/report-schema.js";
import { contentsSheet, methodSheet, surveyNameOf } from "./front-sheets.js";
import { packageOf } from "./package.js";
import { tablesSheet } from "./tables-sheet.js";

/** A table book: contents, the tables, and the source and method. */
export async function workbookOf(report: Report, signal?: AbortSignal): Promise<Uint8Array> {
  const { sheet, links } = await tablesSheet(report, signal);
  return packageOf([contentsSheet(report, links), sheet, methodSheet(report)], surveyNameOf(report), signal);
}
