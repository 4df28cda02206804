import { UserError } from "../survey/errors.js";
import { counted } from "../survey/text.js";

const MB = 2 ** 20;

/** The most that one file may hold. docs/limits.md lists them. */
export const LIMITS = {
  rows: 16_000_000,
  columns: 50_000,
  /** One row, or one record of a file's dictionary. */
  recordBytes: 16 * MB,
  /** What has to be in memory all at once: a zipped workbook and its text, a Parquet column chunk, a .qsf, Triple-S metadata. */
  heldBytes: 500 * MB,
  unpackedBytes: 200_000 * MB,
  /** Up to `anyRatioBytes` a file may be compressed however well, and beyond that no better than `ratio`. */
  anyRatioBytes: 64 * MB,
  ratio: 500,
} as const;

export function checkCount(noun: "row" | "column", count: number): void {
  const limit = LIMITS[`${noun}s`];
  if (count <= limit) return;
  throw new UserError(`the file has more than ${counted(limit, noun)}; split it, and import the parts`, "limit");
}

export function checkSize(what: string, bytes: number, limit: number, fix: string): void {
  if (bytes > limit)
    throw new UserError(`${what} is larger than ${(limit / MB).toLocaleString("en-US")} MB; ${fix}`, "limit");
}

export function checkUnpacked(unpackedBytes: number, packedBytes: number): void {
  checkSize("the unpacked file", unpackedBytes, LIMITS.unpackedBytes, "split it, and import the parts");
  if (unpackedBytes <= Math.max(LIMITS.anyRatioBytes, packedBytes * LIMITS.ratio)) return;
  throw new UserError(`the file unpacks to more than ${LIMITS.ratio} times its size; import it uncompressed`, "limit");
}
