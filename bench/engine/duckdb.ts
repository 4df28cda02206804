import { DOUBLE, type DuckDBConnection, DuckDBDataChunk, DuckDBInstance, USMALLINT } from "@duckdb/node-api";
import type { Survey } from "../../src/engine/engine.js";
import type { Expression } from "../../src/survey/expression.js";
import type { Question } from "../../src/survey/question.js";
import { columnsOf, type Digit, isInBase } from "./duckdb-layout.js";
import { groupBy, whereOf } from "./duckdb-sql.js";
import { emptyTotals, type Totals } from "./totals.js";

/** Columns to a query, with two queries at a time: quicker than one large query, or one for each column. */
const BRANCHES = 12;
const CHUNK_ROWS = 2048;

export interface Peer {
  connections: DuckDBConnection[];
  digits: Digit[];
}

/** The panel as one table in memory: the slice, the weight, and the digits' columns. */
export async function loadIntoDuckDb({ dataset, engine }: Survey, digits: Digit[]): Promise<Peer> {
  const instance = await DuckDBInstance.create(":memory:");
  const connection = await instance.connect();
  // Lets 200 slices by 256 values be grouped without hashing.
  await connection.run("SET GLOBAL perfect_ht_threshold = 17");
  const questions = [...new Set(digits.map(({ question }) => question))];
  const keys = [...new Set(digits.map(({ column }) => column))].sort((a, b) => a - b);
  await connection.run(`CREATE TABLE panel (w DOUBLE, slice USMALLINT, ${keys.map((key) => `k${key} USMALLINT`)})`);
  const appender = await connection.createAppender("panel");
  for (const slice of dataset.slices) {
    const { weights, responses } = (await engine.respondents({ audience: null, slices: [slice] }, questions))[0]!;
    const byQuestion = new Map(questions.map((question, at) => [question, responses[at]]));
    const columns = [
      weights,
      new Uint16Array(weights.length).fill(slice.id),
      ...columnsOf(digits, weights.length, byQuestion),
    ];
    for (let first = 0; first < weights.length; first += CHUNK_ROWS) {
      const rows = Math.min(CHUNK_ROWS, weights.length - first);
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
export function itemsOf(vector: object): Float64Array | Uint16Array {
  return (vector as { items: Float64Array | Uint16Array }).items;
}

/** Filtering in each branch, or once into a table: which is quicker depends on the audience's size. */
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
  const branches = [...byColumn.values()].map((wanted) => groupBy(wanted, source, query.bySlice ? "slice" : undefined));
  const drain = async (connection: DuckDBConnection): Promise<void> => {
    while (branches.length) {
      const result = await connection.run(branches.splice(0, BRANCHES).join(" UNION ALL "));
      for (let index = 0; index < result.chunkCount; index++) unfold(result.getChunk(index), byColumn, totals);
    }
  };
  await Promise.all(connections.map(drain));
  return totals;
}

/** Adds rows of `groupBy` to the totals: all of them, or those that are `kept`. */
export function unfold(
  chunk: DuckDBDataChunk,
  byColumn: ReadonlyMap<number, Digit[]>,
  totals: Totals,
  kept?: (row: number) => boolean,
): void {
  const [columns, keys, counts, weights, squares] = [0, 1, 2, 3, 4].map((at) => itemsOf(chunk.getColumnVector(at)));
  for (let first = 0, end = 0; first < keys!.length; first = end) {
    while (columns![end] === columns![first]) end++;
    for (const { question, option, unit, radix } of byColumn.get(columns![first]!)!) {
      const { base, count, weight } = totals.get(question)!;
      for (let row = first; row < end; row++) {
        if (kept && !kept(row)) continue;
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
