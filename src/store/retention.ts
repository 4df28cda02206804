import { setImmediate as nextTurn } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import type { Database } from "./sql/database.js";

export interface Allowance {
  days: number;
  /** For each caller, so that a busy one never pushes out another's. */
  count: number;
}

export interface Retention {
  /** Of each kind: generated audiences, insights, results and chats. What a user saved is never expired. */
  records: Allowance;
  audit: Allowance;
}

export const DEFAULT_RETENTION: Retention = {
  records: { days: 365, count: 1_000_000 },
  audit: { days: 365, count: 1_000_000 },
};

/** The rows of one caller that share an allowance. */
interface Group {
  table: "records" | "audit";
  time: "written_at" | "at";
  where: RawBuilder<unknown>;
}

const DAY_MS = 86_400_000;
/** Few enough that deleting them does not hold up requests. */
const ROWS_PER_STEP = 500;

/** Deletes what is past its allowance, oldest first. */
export async function expire(database: Database, retention: Retention, signal?: AbortSignal): Promise<void> {
  for await (const owner of distinct(database, "records", "owner")) {
    for (const kind of ["audience", "insight", "result", "chat"]) {
      const where = sql`owner = ${owner} and kind = ${kind} and saved = 0`;
      await trim(database, { table: "records", time: "written_at", where }, retention.records, signal);
    }
  }
  for await (const caller of distinct(database, "audit", "caller")) {
    await trim(database, { table: "audit", time: "at", where: sql`caller = ${caller}` }, retention.audit, signal);
  }
}

/** Steps from value to value through an index, where `select distinct` would read every row. */
async function* distinct({ db }: Database, table: Group["table"], column: string): AsyncGenerator<string> {
  const least = sql`select min(${sql.ref(column)}) as value from ${sql.table(table)}`;
  let query = least;
  for (;;) {
    const { value } = (await query.$castTo<{ value: string | null }>().execute(db)).rows[0]!;
    if (value === null) return;
    yield value;
    query = sql`${least} where ${sql.ref(column)} > ${value}`;
  }
}

async function trim(database: Database, group: Group, { days, count }: Allowance, signal?: AbortSignal): Promise<void> {
  const time = sql.ref(group.time);
  const rows = sql`from ${sql.table(group.table)} where ${group.where}`;
  const timeOfRow = async (offset: number, order: "asc" | "desc"): Promise<string | undefined> => {
    const query = sql<{
      at: string;
    }>`select ${time} as at ${rows} order by ${time} ${sql.raw(order)} limit 1 offset ${offset}`;
    return (await query.execute(database.db)).rows[0]?.at;
  };
  const oldestByAge = new Date(Math.max(0, Date.now() - days * DAY_MS)).toISOString();
  const oldestByCount = (await timeOfRow(count - 1, "desc")) ?? "";
  const oldestKept = [oldestByAge, oldestByCount].sort()[1]!;
  for (let done = false; !done && !signal?.aborted; await nextTurn()) {
    const stepEnd = (await timeOfRow(ROWS_PER_STEP, "asc")) ?? oldestKept;
    done = stepEnd >= oldestKept;
    const expired = done ? sql`${time} < ${oldestKept}` : sql`${time} <= ${stepEnd}`;
    await database.write((db) => sql`delete ${rows} and ${expired}`.execute(db));
  }
}
