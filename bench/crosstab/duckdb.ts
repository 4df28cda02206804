import type { DuckDBConnection } from "@duckdb/node-api";
import type { Question } from "../../src/survey/question.js";
import { itemsOf, type Peer, unfold } from "../engine/duckdb.js";
import { groupBy, sqlOf } from "../engine/duckdb-sql.js";
import { emptyTotals, type Totals } from "../engine/totals.js";

/** Where `groupBy` puts the value that it splits by. */
const SPLIT = 5;

/**
 * The totals of each answer of each banner question, by its position from 1. One scan serves a banner question and all
 * the rows that share a column, whatever the number of its answers. The slices are pooled, and nothing is tested.
 */
export async function crosstabInDuckDb(
  { connections, digits }: Peer,
  rows: readonly Question[],
  banner: readonly Question[],
): Promise<Totals[][]> {
  const wanted = digits.filter(({ question }) => rows.includes(question));
  const byColumn = new Map(wanted.map(({ column }) => [column, wanted.filter((digit) => digit.column === column)]));
  const totals = banner.map(({ answers }) => answers.map(() => emptyTotals(rows)));
  const scans = banner.flatMap((question, at) => {
    const split = `(${sqlOf(digits, digits.find((digit) => digit.question === question)!)})::USMALLINT`;
    return [...byColumn.values()].map((each) => ({ sql: groupBy(each, "panel", split), into: totals[at]! }));
  });
  const drain = async (connection: DuckDBConnection): Promise<void> => {
    for (let scan = scans.pop(); scan; scan = scans.pop()) {
      const result = await connection.run(scan.sql);
      for (let index = 0; index < result.chunkCount; index++) {
        const chunk = result.getChunk(index);
        const splits = itemsOf(chunk.getColumnVector(SPLIT));
        for (const [at, each] of scan.into.entries()) unfold(chunk, byColumn, each, (row) => splits[row] === at + 1);
      }
    }
  };
  await Promise.all(connections.map(drain));
  return totals;
}
