import { closeSync, existsSync, openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect, type SqliteStatement, sql } from "kysely";
import { LRUCache } from "lru-cache";
import { type Database, inTransaction, type Sql, type Work } from "./database.js";
import type { Tables } from "./tables.js";

/** SQLite waits for a lock by blocking the event loop, so it waits briefly and `patiently` does the rest. */
const BLOCKING_WAIT_MS = 10;
const LONGEST_WAIT_MS = 60_000;

export async function openSqlite(path: string): Promise<Database> {
  // SQLite gives its journals the mode of this file.
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
  const file = new Sqlite(path, { timeout: BLOCKING_WAIT_MS });
  await patiently(async () => file.pragma("journal_mode = wal"));
  file.exec("pragma synchronous = normal; pragma secure_delete = on");
  // Otherwise a statement of many rows copies the pages that it changes to a temporary file.
  file.pragma("temp_store = memory");
  const statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: (text) => file.prepare(text) });
  const database = { prepare: (text: string) => statements.memo(text), close: () => file.close() };
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });

  const connected = <Result>(work: Work<Result>): Promise<Result> => patiently(() => db.connection().execute(work));
  const save = <Result>(work: Work<Result>): Promise<Result> =>
    connected((connection) => {
      file.pragma("synchronous = full");
      return inTransaction(connection, "begin immediate", work).finally(() => file.pragma("synchronous = normal"));
    });
  return {
    db,
    shared: false,
    write: (work) => connected((connection) => inTransaction(connection, "begin immediate", work)),
    save,
    change: save,
    snapshot: (work) => connected((connection) => inTransaction(connection, "begin", work)),
    rowsOf: (connection, table) => connection.selectFrom(table).selectAll().stream(),
    scrub: () => connected(emptyJournal),
  };
}

/** The journal keeps old pages until it is emptied, which a reader in another process can hold up. */
async function emptyJournal(db: Sql): Promise<void> {
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  if (rows[0]?.busy) throw new Sqlite.SqliteError("the journal is in use", "SQLITE_BUSY");
}

async function patiently<Result>(attempt: () => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const busy = error instanceof Sqlite.SqliteError && error.code.startsWith("SQLITE_BUSY");
      if (!busy || Date.now() > deadline) throw error;
      await sleep(BLOCKING_WAIT_MS * (1 + Math.random()));
    }
  }
}
