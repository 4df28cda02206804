import type { JobControl } from "../../survey/progress.js";
import { tableOf } from "../build-table.js";
import type { OpenFile } from "../bytes/open-file.js";
import { ColumnBuilder } from "../columns/column-builder.js";
import { floatAsTyped } from "../columns/numbers.js";
import { blamingFile, damaged } from "../damage.js";
import { checkCount, checkSize, LIMITS } from "../limits.js";
import type { LabelledTable } from "../table.js";
import type { Outline } from "./decoder.js";
import { DecoderThread } from "./decoder-thread.js";

/** How many cells are decoded at a time, unless one column of a row group has more. */
const CELLS_AT_ONCE = 2 ** 20;

export async function readParquet({ input, seekable, control }: OpenFile): Promise<LabelledTable> {
  const decoder = new DecoderThread(
    seekable ?? new Uint8Array(await input.whole("the unpacked Parquet file", "gunzip it first")).buffer,
  );
  try {
    const outline = await blamingFile("Parquet", () => decoder.outline());
    checkOutline(outline);
    const builders = await readGroups(decoder, outline, control);
    const columns = outline.fields.map(({ heading, isFloat }, at) =>
      builders[at]!.finish(heading, isFloat ? floatAsTyped : undefined),
    );
    return tableOf(columns, { format: "Parquet" });
  } finally {
    await decoder.close();
  }
}

function checkOutline({ rows, groupRows, fields, largestChunk }: Outline): void {
  if (groupRows.reduce((sum, count) => sum + Math.abs(count), 0) !== rows) {
    throw damaged(`its row groups do not hold the ${rows} rows that it declares`);
  }
  checkCount("row", rows);
  checkCount("column", fields.length);
  checkSize("a column of one row group", largestChunk, LIMITS.heldBytes, "write smaller row groups");
}

async function readGroups(
  decoder: DecoderThread,
  { rows, groupRows, fields }: Outline,
  control: JobControl,
): Promise<ColumnBuilder[]> {
  const builders = fields.map(() => new ColumnBuilder());
  let rowStart = 0;
  for (const count of groupRows.filter(Boolean)) {
    const step = Math.ceil(CELLS_AT_ONCE / count);
    for (let first = 0; first < fields.length; first += step) {
      control.signal?.throwIfAborted();
      control.progress?.("Reading", (rowStart + (count * first) / fields.length) / rows);
      const columns = fields.slice(first, first + step).map(({ heading }) => heading.name);
      const decoded = await blamingFile("Parquet", () =>
        decoder.cells({ columns, rowStart, rowEnd: rowStart + count }),
      );
      for (const [at, cells] of decoded.entries()) {
        if (cells.length !== count) throw damaged(`its column "${columns[at]}" lacks some rows`);
        for (const cell of cells) builders[first + at]!.add(cell);
      }
    }
    rowStart += count;
  }
  return builders;
}
