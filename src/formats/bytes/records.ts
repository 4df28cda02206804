import type { ColumnBuilder } from "../columns/column-builder.js";
import { cutShort } from "../damage.js";
import { checkCount } from "../limits.js";
import type { Input } from "./input.js";

/** Whole rows of one length, back to back. */
export interface Batch {
  bytes: Buffer;
  view: DataView;
  rowBytes: number;
}

/** Moves one column's cells from a batch to its builder. A column at a time keeps that builder in the cache. */
export type FieldReader = (batch: Batch, builder: ColumnBuilder) => void;

export interface Field {
  read: FieldReader;
  builder: ColumnBuilder;
}

const BATCH_BYTES = 2 ** 21;

/** Reads `expected` rows or, where the file does not say how many it has, all. Returns their number. */
export async function readRecords(
  input: Input,
  rowBytes: number,
  fields: readonly Field[],
  expected?: number,
): Promise<number> {
  checkCount("row", expected ?? 0);
  const batchRows = Math.ceil(BATCH_BYTES / rowBytes);
  let rows = 0;
  while (rows !== expected) {
    const wanted = Math.min(batchRows, (expected ?? Number.POSITIVE_INFINITY) - rows) * rowBytes;
    const bytes = await input.upTo(wanted);
    rows += Math.floor(bytes.length / rowBytes);
    checkCount("row", rows);
    if (bytes.length % rowBytes || (bytes.length < wanted && expected !== undefined)) {
      const of = expected === undefined ? "" : ` of ${expected.toLocaleString("en-US")}`;
      throw cutShort(`in row ${(rows + 1).toLocaleString("en-US")}${of}`);
    }
    const batch = { bytes, view: new DataView(bytes.buffer, bytes.byteOffset, bytes.length), rowBytes };
    for (const { read, builder } of fields) read(batch, builder);
    if (bytes.length < wanted) break;
  }
  return rows;
}
