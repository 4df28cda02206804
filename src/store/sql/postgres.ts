import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { UserError } from "../../survey/errors.js";
import { type Database, inTransaction, type Sql, type Work } from "./database.js";
import type { Tables } from "./tables.js";

/** Any number would do, as long as every replica uses the same. */
const CHANGE_LOCK = 0x6f766978;
const CONNECT_TIMEOUT_MS = 10_000;

export async function openPostgres(url: string): Promise<Database> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true });
  // A lost connection fails its own query and is then replaced; with no listener it would end the process.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    await sql`select 1`.execute(db);
  } catch (cause) {
    await db.destroy();
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new UserError(`cannot use the PostgreSQL database (${message || code}); check OVERINDEX_DATABASE_URL`);
  }

  const transaction =
    (begin: string) =>
    <Result>(work: Work<Result>): Promise<Result> =>
      db.connection().execute((connection) => inTransaction(connection, begin, work));
  return {
    db,
    shared: true,
    write: transaction("begin"),
    save: transaction("begin"),
    change: transaction(`begin; select pg_advisory_xact_lock(${CHANGE_LOCK})`),
    snapshot: transaction("begin isolation level repeatable read read only"),
    rowsOf,
    scrub: async () => void (await sql`vacuum file_parts, records`.execute(db)),
  };
}

async function* rowsOf(db: Sql, table: keyof Tables): AsyncGenerator<object> {
  await sql`declare every_row cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<object>`fetch 1000 from every_row`.execute(db);
    if (!rows.length) break;
    yield* rows;
  }
  await sql`close every_row`.execute(db);
}
