import {
  type AsyncBuffer,
  type ColumnData,
  type FileMetaData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type SchemaTree,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import { tableOf } from "../build-table.js";
import type { OpenFile } from "../bytes/open-file.js";
import { ColumnBuilder, type Heading } from "../columns/column-builder.js";
import { dateText } from "../columns/dates.js";
import { TEXT_NOT_KEPT } from "../columns/free-text.js";
import { floatAsTyped } from "../columns/numbers.js";
import { blamingFile, cutShort, damaged } from "../damage.js";
import { checkCount, checkSize, LIMITS } from "../limits.js";
import type { LabelledTable, Value } from "../table.js";

/** How many cells are decoded at a time, unless one column of a row group has more. */
const CELLS_AT_ONCE = 2 ** 21;

export function readParquet(opened: OpenFile): Promise<LabelledTable> {
  return blamingFile("Parquet", async () => {
    const file = await bufferOf(opened);
    const metadata = await parquetMetadataAsync(file);
    const fields = parquetSchema(metadata).children;
    const rows = checkedRows(metadata, fields.length);
    const builders = new Map(fields.map(({ element }) => [element.name, new ColumnBuilder()]));
    const names = [...builders.keys()];
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const count = Number(group.num_rows);
      const step = Math.ceil(CELLS_AT_ONCE / count);
      for (let first = 0; count > 0 && first < names.length; first += step) {
        opened.control.signal?.throwIfAborted();
        opened.control.progress?.("Reading", (rowStart + (count * first) / names.length) / rows);
        const chunks: ColumnData[] = [];
        const columns = names.slice(first, first + step);
        await parquetRead({
          file,
          metadata,
          compressors,
          columns,
          rowStart,
          rowEnd: rowStart + count,
          onChunk: (chunk) => chunks.push(chunk),
        });
        for (const { columnName, columnData } of chunks.sort((a, b) => a.rowStart - b.rowStart)) {
          const builder = builders.get(columnName)!;
          for (let row = 0; row < columnData.length; row++) builder.add(valueOfCell(columnData[row]));
        }
      }
      rowStart += count;
    }
    const columns = fields.map((field) =>
      builders
        .get(field.element.name)!
        .finish(headingOf(field), field.element.type === "FLOAT" ? floatAsTyped : undefined),
    );
    const uneven = columns.find((column) => tableOf([column]).rows !== rows);
    if (uneven) throw damaged(`its column "${uneven.name}" does not have the ${rows} rows that it declares`);
    return tableOf(columns, { format: "Parquet" });
  });
}

async function bufferOf({ input, seekable }: OpenFile): Promise<AsyncBuffer> {
  if (!seekable) return new Uint8Array(await input.whole("the unpacked Parquet file", "gunzip it first")).buffer;
  const { handle, size } = seekable;
  return {
    byteLength: size,
    async slice(start, end = size) {
      if (!(start >= 0 && end <= size)) throw cutShort("before the data that its index lists");
      const bytes = new Uint8Array(end - start);
      await handle.read(bytes, 0, bytes.length, start);
      return bytes.buffer;
    },
  };
}

function checkedRows({ row_groups: groups, num_rows: declared }: FileMetaData, columns: number): number {
  const rows = groups.reduce((sum, group) => sum + Math.abs(Number(group.num_rows)), 0);
  if (rows !== Number(declared)) throw damaged(`its row groups do not hold the ${declared} rows that it declares`);
  checkCount("row", rows);
  checkCount("column", columns);
  for (const { meta_data: chunk } of groups.flatMap((group) => group.columns)) {
    checkSize(
      "a column of one row group",
      Number(chunk?.total_uncompressed_size),
      LIMITS.heldBytes,
      "write smaller row groups",
    );
  }
  return rows;
}

function headingOf({ element: { name, type, converted_type: converted, logical_type: logical } }: SchemaTree): Heading {
  // pandas stores a data frame's index under this name.
  if (name.startsWith("__index_level_")) return { name, declared: "bookkeeping" };
  if (type === "INT96" || /DATE|TIME/.test(logical?.type ?? converted ?? "")) return { name, declared: "date" };
  return type === undefined && converted !== "LIST" ? { name, declared: "freeText" } : { name };
}

/** A list is a multi-select, which becomes one delimited cell. */
function valueOfCell(cell: unknown): Value {
  if (typeof cell === "number" || typeof cell === "string") return cell;
  if (cell === null || cell === undefined) return null;
  if (typeof cell === "bigint") return Number.isSafeInteger(Number(cell)) ? Number(cell) : String(cell);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (cell instanceof Date) return dateText(cell);
  return Array.isArray(cell) ? cell.flatMap((item) => valueOfCell(item) ?? []).join("|") : TEXT_NOT_KEPT;
}
