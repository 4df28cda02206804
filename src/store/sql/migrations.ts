import { sql } from "kysely";
import { UserError } from "../../survey/errors.js";
import type { Database, Sql } from "./database.js";

/** Each migration is a list of statements that both databases accept. Add to the end; never edit a released one. */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    "create table datasets (code text primary key, version text not null)",
    `create table versions (
      dataset text not null, version text not null, manifest text not null, parent text,
      respondents integer not null, slices integer not null, created_at text not null,
      primary key (dataset, version))`,
    `create table version_files (
      dataset text not null, version text not null, hash text not null, primary key (dataset, version, hash))`,
    `create table file_parts (
      hash text not null, part integer not null, bytes bytea not null, primary key (hash, part))`,
    `create table records (
      kind text not null, id text not null, owner text not null, dataset text not null,
      saved integer not null, body text not null, written_at text not null,
      primary key (id, kind, owner))`,
    "create index records_by_age on records (owner, kind, saved, written_at)",
    `create table tokens (
      id text primary key, hash text not null unique, name text not null, role text not null,
      datasets text, locations text, created_at text not null, expires_at text, revoked_at text)`,
    `create table audit (
      at text not null, caller text not null, action text not null, detail text not null, outcome text not null)`,
    "create index audit_by_age on audit (caller, at)",
  ],
  ["create table sessions (hash text primary key, kind text not null, proof text not null, expires_at text not null)"],
];

/** Brings the schema up to date in one transaction, so that processes may start together or be killed meanwhile. */
export async function migrate(database: Database, migrations = MIGRATIONS): Promise<void> {
  // The usual start takes no lock, so it does not wait for an import. A new database has no table to read.
  if ((await schemaVersion(database.db).catch(() => 0)) === migrations.length) return;
  await database.change(async (db) => {
    await sql`create table if not exists schema_version (version integer primary key)`.execute(db);
    const applied = await schemaVersion(db);
    if (applied > migrations.length) {
      const versions = `schema ${applied}, where this one knows ${migrations.length}`;
      throw new UserError(`the data was written by a newer overindex (${versions}); upgrade overindex`, "conflict");
    }
    for (const [position, statements] of [...migrations.entries()].slice(applied)) {
      for (const statement of statements) await sql.raw(statement).execute(db);
      await db
        .insertInto("schema_version")
        .values({ version: position + 1 })
        .execute();
    }
  });
}

async function schemaVersion(db: Sql): Promise<number> {
  const latest = await db.selectFrom("schema_version").selectAll().orderBy("version", "desc").executeTakeFirst();
  return latest?.version ?? 0;
}
