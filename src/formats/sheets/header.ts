import { UserError } from "../../survey/errors.js";
import { microsoftFormsHeader } from "./microsoft-forms.js";
import { qualtricsHeader } from "./qualtrics.js";
import { unitsHeader, wordedHeader } from "./second-row.js";
import { type Header, isFilled, isNumber, type NumberedRow, textIn } from "./sheet.js";
import { surveyMonkeyHeader } from "./survey-monkey.js";

/** A title, or a line such as "Exported:, 1 March", has no more cells than this. */
const TITLE_CELLS = 3;

/** Finds the header among a sheet's first filled rows. `start` is the number of title rows above it. */
export function findHeader(sample: readonly NumberedRow[]): Header & { start: number } {
  const rows = sample.map(({ row }) => Array.from(row, textIn));
  const filled = rows.map((row) => row.filter(isFilled).length);
  const most = Math.max(...filled);
  const isTitle = (count: number, at: number): boolean => {
    if (count > 1 && surveyMonkeyHeader(rows.slice(at))) return false;
    const next = rows[at + 1] ?? [];
    // Headings that each span several columns, over a full row of names.
    if (count > TITLE_CELLS)
      return count <= most / 2 && new Set(next.filter(isFilled)).size === most && !next.some(isNumber);
    const isSetApart = (sample[at + 1]?.number ?? 0) > sample[at]!.number + 1;
    return count <= most / 2 || (isSetApart && count < most && !next.some(isNumber));
  };
  const start = filled.findIndex((count, at) => !isTitle(count, at));
  const top = rows.slice(start);
  const header =
    qualtricsHeader(top) ??
    microsoftFormsHeader(top) ??
    surveyMonkeyHeader(top) ??
    unitsHeader(top) ??
    wordedHeader(top) ??
    plainHeader(top);
  return { ...header, start };
}

function plainHeader([names = []]: readonly string[][]): Header {
  if (names.filter(isFilled).every(isNumber)) {
    throw new UserError(
      `the first row holds only numbers (${names.slice(0, 3).join(", ")}); add a row of column names above it`,
    );
  }
  return { headings: names.map((name) => ({ name })), depth: 1 };
}
