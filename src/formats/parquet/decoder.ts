// Runs on a thread of its own: see decoder-thread.ts.
import { readSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import {
  type AsyncBuffer,
  type ColumnData,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type SchemaTree,
} from "hyparquet";
import { compressors } from "hyparquet-compressors";
import type { Heading } from "../columns/column-builder.js";
import { dateText } from "../columns/dates.js";
import { TEXT_NOT_KEPT } from "../columns/free-text.js";
import type { Value } from "../table.js";

export type Source = { descriptor: number; size: number } | ArrayBuffer;

/** The thread's first message. */
export interface Outline {
  rows: number;
  groupRows: number[];
  /** The unpacked size of the largest column of any row group. */
  largestChunk: number;
  fields: { heading: Heading; isFloat: boolean }[];
}

/** Each is answered with the cells of these columns. */
export interface Request {
  columns: string[];
  rowStart: number;
  rowEnd: number;
}

const file = bufferOf(workerData);
const metadata = await parquetMetadataAsync(file);
parentPort!.postMessage({
  rows: Number(metadata.num_rows),
  groupRows: metadata.row_groups.map((group) => Number(group.num_rows)),
  largestChunk: metadata.row_groups
    .flatMap((group) => group.columns)
    .reduce((largest, chunk) => Math.max(largest, Number(chunk.meta_data?.total_uncompressed_size)), 0),
  fields: parquetSchema(metadata).children.map((field) => ({
    heading: headingOf(field),
    isFloat: field.element.type === "FLOAT",
  })),
} satisfies Outline);
parentPort!.on("message", async (request: Request) => parentPort!.postMessage(await cellsOf(request)));

async function cellsOf(request: Request): Promise<Value[][]> {
  const chunks: ColumnData[] = [];
  await parquetRead({ file, metadata, compressors, ...request, onChunk: (chunk) => chunks.push(chunk) });
  const cells = new Map(request.columns.map((name): [string, Value[]] => [name, []]));
  for (const { columnName, columnData } of chunks.sort((a, b) => a.rowStart - b.rowStart)) {
    const column = cells.get(columnName)!;
    for (let row = 0; row < columnData.length; row++) column.push(valueOfCell(columnData[row]));
  }
  return request.columns.map((name) => cells.get(name)!);
}

function bufferOf(source: Source): AsyncBuffer {
  if (source instanceof ArrayBuffer) return source;
  return {
    byteLength: source.size,
    slice(start, end = source.size) {
      if (!(start >= 0 && end <= source.size)) throw new Error("its index lists data past its end");
      const bytes = new Uint8Array(end - start);
      readSync(source.descriptor, bytes, 0, bytes.length, start);
      return bytes.buffer;
    },
  };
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
