import { sql } from "kysely";
import { orDiskFull } from "./disk-full.js";
import { type Batch, createBatch } from "./sql/batch.js";
import { type Database, inStatements, type Sql } from "./sql/database.js";
import { prepared } from "./sql/prepared.js";
import type { RecordRow } from "./sql/tables.js";

export type RecordKey = Pick<RecordRow, "kind" | "id" | "owner">;
export type FoundRecord = Pick<RecordRow, "dataset" | "body">;

/** Audiences, insights, results and chats as rows. Ids can come from content, so each owner has a row of its own. */
export class RecordTable {
  private readonly batch: Batch<RecordRow>;
  private readonly anyones: (id: string, kind: string) => Promise<FoundRecord[]>;
  private readonly owned: (id: string, kind: string, owner: string) => Promise<FoundRecord[]>;

  constructor(private readonly database: Database) {
    this.batch = createBatch((rows) => {
      const saving = rows.some((row) => row.saved);
      return (saving ? database.save : database.write)((db) => upsert(db, rows));
    });
    const { db } = database;
    const first = db.selectFrom("records").select(["dataset", "body"]).limit(sql.lit(1));
    const matching = first.where("id", "=", "").where("kind", "=", "chat");
    this.anyones = prepared(db, matching);
    this.owned = prepared(db, matching.where("owner", "=", ""));
  }

  put(rows: readonly RecordRow[]): Promise<void> {
    return orDiskFull(this.batch.add(rows.map((row) => ({ ...row, id: escaped(row.id) }))));
  }

  settled(): Promise<void> {
    return this.batch.settled();
  }

  /** With no owner, anyone's. */
  async get(kind: RecordRow["kind"], id: string, owner?: string): Promise<FoundRecord | undefined> {
    const [row] = await (owner === undefined ? this.anyones(escaped(id), kind) : this.owned(escaped(id), kind, owner));
    return row;
  }

  /** Newest first. */
  audiences(owner: string, datasets: readonly string[], saved: 0 | 1, limit: number): Promise<FoundRecord[]> {
    return this.database.db
      .selectFrom("records")
      .select(["dataset", "body"])
      .where((row) => row.and({ owner, kind: "audience", saved }))
      .where("dataset", "in", datasets)
      .orderBy("written_at", "desc")
      .limit(limit)
      .execute();
  }

  async remove(key: RecordKey): Promise<void> {
    await this.database.save((db) =>
      db
        .deleteFrom("records")
        .where((row) => row.and({ ...key, id: escaped(key.id) }))
        .execute(),
    );
  }
}

/** An id may come from a caller, and PostgreSQL refuses text with a NUL, which would fail a whole batch. */
function escaped(id: string): string {
  return JSON.stringify(id).slice(1, -1);
}

async function upsert(db: Sql, rows: RecordRow[]): Promise<void> {
  // PostgreSQL refuses a key twice in one statement, and replicas that lock rows in one order cannot deadlock.
  const latest = new Map<string, RecordRow>();
  for (const row of rows) {
    const key = `${row.id} ${row.kind} ${row.owner}`;
    if (row.saved >= (latest.get(key)?.saved ?? 0)) latest.set(key, row);
  }
  const ordered = [...latest.keys()].sort().map((key) => latest.get(key)!);
  for (const some of inStatements(ordered)) {
    await db
      .insertInto("records")
      .values(some)
      .onConflict((conflict) =>
        conflict
          .columns(["id", "kind", "owner"])
          .doUpdateSet(({ ref }) => ({
            dataset: ref("excluded.dataset"),
            saved: ref("excluded.saved"),
            body: ref("excluded.body"),
            written_at: ref("excluded.written_at"),
          }))
          // Generating an audience again does not unsave it.
          .whereRef("excluded.saved", ">=", "records.saved"),
      )
      .execute();
  }
}
