import type { Value } from "../table.js";

/** Characters of distinct text that a column may hold before it is asked whether they are worth keeping. */
export const TEXT_ALLOWANCE = 500_000;

/** What stands for every filled cell of a column whose text was let go. */
export const TEXT_NOT_KEPT = "(text)";

const IDENTIFIER = /^[!-~]{1,80}$/;
const SEPARATOR = /[,;|\n]/;

/**
 * Whether a column's many texts are prose, which is never served. The other columns of many values are needed:
 * ids and numbers, long lists of answers (which repeat), and multi-selects in one cell (whose parts repeat).
 */
export function isProse(values: readonly Value[], counts: readonly number[]): boolean {
  const distinctParts = new Set<string>();
  let parts = 0;
  let identifiers = 0;
  for (const [code, value] of values.entries()) {
    if (typeof value !== "string" || IDENTIFIER.test(value.trim())) identifiers++;
    else {
      for (const part of value.split(SEPARATOR)) {
        distinctParts.add(part);
        parts += counts[code]!;
      }
    }
  }
  return identifiers < values.length / 2 && distinctParts.size > parts / 4;
}
