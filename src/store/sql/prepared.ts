import type { Compilable } from "kysely";
import type { Sql } from "./database.js";

/**
 * A query of most requests, put into SQL once: that takes longer than SQLite takes to run it. The values given to the
 * function returned replace those that the query was built with, in their order in the SQL.
 */
export function prepared<Row>(db: Sql, query: Compilable<Row>): (...values: string[]) => Promise<Row[]> {
  const compiled = query.compile();
  return async (...parameters) => (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
}
