import { setTimeout as sleep } from "node:timers/promises";
import { type Batch, createBatch } from "./sql/batch.js";
import { type Database, inStatements, now } from "./sql/database.js";
import type { AuditRow } from "./sql/tables.js";
import { TOKEN_PATTERN } from "./tokens.js";

export type AuditEntry = AuditRow;

export interface AuditFilter {
  caller?: string;
  since?: Date;
  /** The latest so many. */
  limit: number;
}

const LONGEST_TEXT = 4000;
/** No reply waits for its entry, so those of a busy server can share a transaction. */
const GATHERING_MS = 25;

/** Who asked what. It holds requests, never replies. */
export class Audit {
  private readonly batch: Batch<AuditRow>;

  constructor(private readonly database: Database) {
    const write = (rows: AuditRow[]): Promise<void> =>
      database.write(async (db) => {
        for (const some of inStatements(rows)) await db.insertInto("audit").values(some).execute();
      });
    this.batch = createBatch(write, () => sleep(GATHERING_MS));
  }

  record({ caller, action, detail, outcome }: Omit<AuditEntry, "at">): Promise<void> {
    return this.batch.add([{ at: now(), caller, action: storable(action), detail: storable(detail), outcome }]);
  }

  settled(): Promise<void> {
    return this.batch.settled();
  }

  /** Oldest first. */
  async read({ caller, since, limit }: AuditFilter): Promise<AuditEntry[]> {
    let rows = this.database.db.selectFrom("audit").selectAll().orderBy("at", "desc").limit(limit);
    if (caller !== undefined) rows = rows.where("caller", "=", caller);
    if (since) rows = rows.where("at", ">=", since.toISOString());
    return (await rows.execute()).reverse();
  }
}

/** People paste tokens into prompts. Control characters would act on the reader's terminal, and PostgreSQL refuses NUL. */
function storable(text: string): string {
  return text
    .replace(TOKEN_PATTERN, "[token]")
    .slice(0, LONGEST_TEXT)
    .replace(/\p{Cc}+/gu, " ");
}
