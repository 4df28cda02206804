import { type Kysely, sql } from "kysely";
import type { Tables } from "./tables.js";

export type Sql = Kysely<Tables>;
export type Work<Result> = (db: Sql) => Promise<Result>;

/** All that differs between SQLite and PostgreSQL. */
export interface Database {
  /** For reading. */
  db: Sql;
  /** Whether other machines use it too, so that it has to hold the files. */
  shared: boolean;
  /** A transaction that survives a killed process. The work may run more than once. */
  write<Result>(work: Work<Result>): Promise<Result>;
  /** A transaction that also survives a power cut. */
  save<Result>(work: Work<Result>): Promise<Result>;
  /** A `save` that runs alone among those of its kind. */
  change<Result>(work: Work<Result>): Promise<Result>;
  /** Reads one unchanging state. */
  snapshot<Result>(work: Work<Result>): Promise<Result>;
  /** Every row of a table, a few at a time, within a snapshot. */
  rowsOf(db: Sql, table: keyof Tables): AsyncIterable<object>;
  /** Leaves as little of deleted rows on disk as the database allows. */
  scrub(): Promise<void>;
}

/** Kysely's own transactions cannot choose the statement that begins them, which is where SQLite takes its lock. */
export async function inTransaction<Result>(connection: Sql, begin: string, work: Work<Result>): Promise<Result> {
  await sql.raw(begin).execute(connection);
  try {
    const result = await work(connection);
    await sql`commit`.execute(connection);
    return result;
  } catch (error) {
    // A full disk or a lost connection has ended the transaction already, and is the error worth telling.
    await sql`rollback`.execute(connection).catch(() => undefined);
    throw error;
  }
}

/** Both databases limit the values in one statement. */
const ROWS_PER_STATEMENT = 500;

export function* inStatements<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
  }
}

export function now(): string {
  return new Date().toISOString();
}
