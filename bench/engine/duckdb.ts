import { DOUBLE, type DuckDBConnection, DuckDBDataChunk, DuckDBInstance, USMALLINT } from "@duckdb/node-api";
import { unpackSlice } from "../../src/engine/pack.js";
import type { Expression } from "../../src/survey/expression.js";
import type { Question } from "../../src/survey/question.js";
import { MultiStatus } from "../../src/survey/responses.js";
import type { Panel } from "../panel/panel.js";
import { columnsOf, type Digit, digitsOf, isInBase } from "./duckdb-layout.js";
import { emptyTotals, type Totals } from "./totals.js";

/** Of 8, 10, 12 and 16 bits to a column, 12 was the quickest. */
const KEYS = 2 ** 12 - 1;
/** Columns to a query, with two queries at a time: quicker than one large query, or one for each column. */
const BRANCHES = 12;
const CHUNK_ROWS = 2048;

export interface Peer {
  connections: DuckDBConnection[];
  digits: Digit[];
}

/** The panel as one table in memory: the slice, the weight, and the digits' columns. */
export async function loadIntoDuckDb({ dataset, packed }: Panel): Promise<Peer> {
  const instance = await DuckDBInstance.create(":memory:");
  const connection = await instance.connect();
  const digits = digitsOf(dataset.questions, KEYS);
  const keys = [...new Set(digits.map(({ column }) => column))].sort((a, b) => a - b);
  await connection.run(`CREATE TABLE panel (w DOUBLE, slice USMALLINT, ${keys.map((key) => `k${key} USMALLINT`)})`);
  const appender = await connection.createAppender("panel");
  for (const [id, slice] of packed) {
    const data = unpackSlice(slice);
    const columns = [data.weights, new Uint16Array(data.weights.length).fill(id), ...columnsOf(digits, data)];
    for (let first = 0; first < data.weights.length; first += CHUNK_ROWS) {
      const rows = Math.min(CHUNK_ROWS, data.weights.length - first);
      const chunk = DuckDBDataChunk.create([DOUBLE, USMALLINT, ...keys.map(() => USMALLINT)], rows);
      for (const [position, column] of columns.entries()) {
        const vector = chunk.getColumnVector(position);
        itemsOf(vector).set(column.subarray(first, first + rows));
        vector.flush();
      }
      appender.appendDataChunk(chunk);
    }
  }
  appender.closeSync();
  return { connections: [connection, await instance.connect()], digits };
}

/** A vector's own typed array. Going item by item would add more to DuckDB's time than its queries take. */
function itemsOf(vector: object): Float64Array | Uint16Array {
  return (vector as { items: Float64Array | Uint16Array }).items;
}

function sqlOf({ column, unit, radix }: Digit): string {
  return `k${column} // ${unit}::USMALLINT % ${radix}::USMALLINT`;
}

/** For the audiences of bench/panel: conditions on one answer each, joined by and or or. */
function whereOf(digits: readonly Digit[], audience: Expression): string {
  if ("and" in audience) return audience.and.map((part) => whereOf(digits, part)).join(" AND ");
  if ("or" in audience) return audience.or.map((part) => whereOf(digits, part)).join(" OR ");
  if (!("datapoints" in audience)) throw new Error("only answers have a translation");
  const [choice, ...options] = digits.filter(({ question }) => question.code === audience.question);
  const { answers } = choice!.question;
  const position = answers.findIndex(({ code }) => code === audience.datapoints[0]);
  if (options.length) {
    const { column, unit } = options[position]!;
    if (!audience.not) return `k${column} & ${unit} <> 0`;
    return `(k${column} & ${unit} = 0 AND ${sqlOf(choice!)} = ${MultiStatus.answered})`;
  }
  if (!audience.not) return `${sqlOf(choice!)} = ${position + 1}`;
  const definite = answers.filter((answer) => !answer.dontKnow).length;
  return `(${sqlOf(choice!)} BETWEEN 1 AND ${definite} AND ${sqlOf(choice!)} <> ${position + 1})`;
}

/** Filtering in each branch, or once into a temporary table: which is quicker depends on the audience's size. */
export type Strategy = "each" | "once";

export interface Query {
  audience: Expression;
  questions: readonly Question[];
  strategy: Strategy;
  /** Whether to keep slices apart, as the engine does. The totals are pooled either way. */
  bySlice?: boolean;
}

export async function tallyInDuckDb({ connections, digits }: Peer, query: Query): Promise<Totals> {
  const totals = emptyTotals(query.questions);
  const byColumn = new Map<number, Digit[]>();
  for (const digit of digits.filter(({ question }) => totals.has(question))) {
    byColumn.set(digit.column, [...(byColumn.get(digit.column) ?? []), digit]);
  }
  let source = `panel WHERE ${whereOf(digits, query.audience)}`;
  if (query.strategy === "once") {
    const needed = [...byColumn.keys()].map((column) => `k${column}`);
    await connections[0]!.run(`CREATE OR REPLACE TABLE members AS SELECT w, slice, ${needed} FROM ${source}`);
    source = "members";
  }
  const branches = [...byColumn].map(([column, wanted]) => {
    const squares = wanted.some(({ option }) => option === undefined) ? "sum(w * w)" : "0::DOUBLE";
    // By slice, the groups are too many to go unhashed unless the key is cut down to the digits that are wanted.
    const span = (wanted.at(-1)!.unit * wanted.at(-1)!.radix) / wanted[0]!.unit;
    const key = query.bySlice ? sqlOf({ ...wanted[0]!, radix: span }) : `k${column}`;
    const groups = query.bySlice ? `slice, ${key}` : key;
    const value = query.bySlice ? `((${key}) * ${wanted[0]!.unit})::USMALLINT` : key;
    return `SELECT ${column}::USMALLINT, ${value}, count(*)::DOUBLE, sum(w), ${squares} FROM ${source} GROUP BY ${groups}`;
  });
  const drain = async (connection: DuckDBConnection): Promise<void> => {
    while (branches.length) {
      const result = await connection.run(branches.splice(0, BRANCHES).join(" UNION ALL "));
      for (let index = 0; index < result.chunkCount; index++) unfold(result.getChunk(index), byColumn, totals);
    }
  };
  await Promise.all(connections.map(drain));
  return totals;
}

function unfold(chunk: DuckDBDataChunk, byColumn: ReadonlyMap<number, Digit[]>, totals: Totals): void {
  const [columns, keys, counts, weights, squares] = [0, 1, 2, 3, 4].map((at) => itemsOf(chunk.getColumnVector(at)));
  for (let first = 0, end = 0; first < keys!.length; first = end) {
    while (columns![end] === columns![first]) end++;
    for (const { question, option, unit, radix } of byColumn.get(columns![first]!)!) {
      const { base, count, weight } = totals.get(question)!;
      for (let row = first; row < end; row++) {
        const value = ((keys![row]! / unit) | 0) % radix;
        if (option === undefined ? !isInBase(question, value) : !value) continue;
        if (option === undefined) {
          base[0]! += counts![row]!;
          base[1]! += weights![row]!;
          base[2]! += squares![row]!;
          if (question.type === "multi") continue;
        }
        count[option ?? value - 1]! += counts![row]!;
        weight[option ?? value - 1]! += weights![row]!;
      }
    }
  }
}
