import { extname } from "node:path";
import type { Report } from "../analysis/crosstab/report-schema.js";
import { UserError } from "../survey/errors.js";
import { listed } from "../survey/text.js";

export interface ExportFormat {
  extension: string;
  mediaType: string;
  /** It leaves the event loop free, so that a server's other requests do not wait for a large book. */
  write(report: Report, signal?: AbortSignal): Promise<Uint8Array>;
}

/** Each writer is loaded on first use, so that a server's start does not wait for it. */
export const EXPORT_FORMATS: readonly ExportFormat[] = [
  {
    extension: "xlsx",
    mediaType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    write: async (report, signal) => (await import("./xlsx/workbook.js")).workbookOf(report, signal),
  },
  {
    extension: "csv",
    mediaType: "text/csv; charset=utf-8",
    write: async (report, signal) => (await import("./csv.js")).csvOf(report, signal),
  },
];

export function formatOf(path: string): ExportFormat {
  const format = EXPORT_FORMATS.find(({ extension }) => `.${extension}` === extname(path).toLowerCase());
  if (format) return format;
  throw new UserError(
    `the file's name must end in ${listed(
      EXPORT_FORMATS.map(({ extension }) => `.${extension}`),
      "or",
    )}`,
  );
}
