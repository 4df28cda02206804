import type { Heading } from "../columns/column-builder.js";
import { type Header, type Remark, type Row, textIn } from "./sheet.js";

const IMPORT_ID = /^\{\s*["']ImportId["']\s*:\s*["']([^"']*)/i;
/** By import id or by name, in lower case. `_DO` is the order in which options were shown. */
const BOOKKEEPING =
  /^(startdate|enddate|recordeddate|status|ipaddress|progress|duration( \(in seconds\))?|finished|_recordid|response(id|set)|recipient\w+|external(data)?reference|location(latitude|longitude|accuracy)|distributionchannel|userlanguage|q_(recaptcha|relevantid|ballotbox)\w*|.+_do(_.+)?|.+_(first.click|last.click|page.submit|click.count))$/;
/** What an export can be told to write for a question that was seen but not answered. */
const UNANSWERED = -99;

const PREVIEW: Remark = { noun: "preview or test response", kept: false };
const SPAM: Remark = { noun: "response", kept: false, reason: "that Qualtrics marked as spam" };
const UNFINISHED: Remark = { noun: "unfinished response", kept: true, reason: "for the questions that were answered" };
/** Status is a sum of flags: 1 preview, 2 test, 4 imported, 8 spam, 16 offline. */
const [PREVIEW_FLAGS, SPAM_FLAG] = [0b11, 0b1000];

/** Names, wordings and import ids; an Excel export lacks the third row, and so does the legacy CSV (V1, V2 …). */
export function qualtricsHeader([names = [], wordings = [], third = []]: readonly string[][]): Header | undefined {
  const ids = third.map((cell) => IMPORT_ID.exec(cell)?.[1]);
  const hasIds = ids.some(Boolean);
  const isLegacy = /^V1$/i.test(names[0] ?? "") && /^ResponseID$/i.test(wordings[0] ?? "");
  const isOwn = (position: number): boolean => isLegacy && /^V(\d|10)$/i.test(names[position]!);
  const keys = names.map((name, position) =>
    ((isOwn(position) ? wordings[position] : ids[position]) ?? name).toLowerCase(),
  );
  if (!hasIds && !isLegacy && !["responseid", "startdate"].every((key) => keys.includes(key))) return undefined;
  // Someone may have deleted the wordings by hand, which leaves a response's id in their place.
  const hasWordings = hasIds || isLegacy || /^(?!R_)\D+$/.test(wordings[keys.indexOf("responseid")] ?? "");
  const headings = names.map(
    (name, position): Heading => ({
      name,
      label: hasWordings ? wordings[position]?.replace(/ - Selected Choice(?= - |$)/, "") : "",
      missing: [UNANSWERED],
      ...((isOwn(position) || BOOKKEEPING.test(keys[position]!)) && { declared: "bookkeeping" }),
    }),
  );
  return {
    headings,
    depth: hasIds ? 3 : hasWordings ? 2 : 1,
    platform: "Qualtrics",
    joinsCodes: true,
    remarkOn: remarker(keys),
  };
}

function remarker(keys: readonly string[]): Header["remarkOn"] {
  const positions = ["status", "distributionchannel", "finished"].map((key) => keys.indexOf(key));
  return (row: Row) => {
    const [status = "", channel = "", finished = ""] = positions.map((position) => textIn(row[position]));
    if (Number(status) & PREVIEW_FLAGS || /preview|survey test/i.test(status) || /^(preview|test)$/i.test(channel))
      return PREVIEW;
    if (Number(status) & SPAM_FLAG || /spam/i.test(status)) return SPAM;
    return /^(0(\.0)?|false)$/i.test(finished) ? UNFINISHED : undefined;
  };
}
