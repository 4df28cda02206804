// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the signatures of binary formats hold them.
import { UserError } from "../survey/errors.js";
import type { Input } from "./bytes/input.js";

export type Kind = "spss" | "stata" | "parquet" | "xlsx" | "tripleS" | "json" | "text";

/** By a file's first bytes, read as Latin-1. Its name is never trusted. */
const SIGNATURES: [RegExp, Kind][] = [
  [/^\$FL[23]/, "spss"],
  [/^<stata_dta>|^[f-s][\x01\x02]\x01/, "stata"],
  [/^PAR1[^\w,;\t ]/, "parquet"],
  [/^PK\x03\x04/, "xlsx"],
  [/^(\xef\xbb\xbf)?\s*(<[\s\S]*)?<(!DOCTYPE )?sss[\s>]/, "tripleS"],
  [/^(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"[^"]*"\s*:/, "json"],
];

/** What people try that holds no table we can read, with the way out. */
const FOREIGN: [RegExp, string][] = [
  [/^\xd0\xcf\x11\xe0/, "an old Excel workbook (.xls), or one with a password; save it as .xlsx without one"],
  [/^.{8}ENCRYPTED/s, "an SPSS file with a password; save it without one"],
  [/^.{0,600}SPSS PORT FILE/s, "an SPSS portable file (.por); save it as .sav"],
  [/^HEADER RECORD\*{7}|^\0{12}\xc2\xea\x81/, "a SAS file; export it as SPSS, Stata or CSV"],
  [/^(RD[ABX][23]\n|X\n\0\0\0)/, "an R data file; write it with haven::write_sav() or write.csv()"],
  [/^%PDF-/, "a PDF; import the respondent-level data that it reports on"],
  [
    /^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)/i,
    "a web page or XML that is not Triple-S; export the survey as CSV, .xlsx or SPSS",
  ],
];

export async function recognise(input: Input): Promise<Kind> {
  const start = (await input.peek(4096)).toString("latin1");
  const [, kind] = SIGNATURES.find(([signature]) => signature.test(start)) ?? [];
  if (kind) return kind;
  const [, foreign] = FOREIGN.find(([signature]) => signature.test(start)) ?? [];
  if (foreign) throw new UserError(`the file is ${foreign}`);
  return "text";
}
