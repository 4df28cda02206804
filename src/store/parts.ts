import { mkdir } from "node:fs/promises";
import { totalmem } from "node:os";
import { join } from "node:path";
import { UserError } from "../survey/errors.js";
import { Catalogue } from "./catalogue.js";
import { Files } from "./files/files.js";
import { RecordTable } from "./record-table.js";
import type { Database } from "./sql/database.js";
import { migrate } from "./sql/migrations.js";
import { Versions } from "./versions.js";

export interface StoreOptions {
  /** The data folder. */
  home: string;
  /** PostgreSQL, in place of a SQLite file in the data folder. */
  databaseUrl?: string;
  /** Bytes of respondents to keep in memory; by default half of what the process may use. */
  memoryBudget?: number;
  /** Lists the synthetic demo even beside imported datasets. */
  demo?: boolean;
}

/** What a store is made of. Nothing outside this folder sees them. */
export interface Parts {
  database: Database;
  files: Files;
  versions: Versions;
  catalogue: Catalogue;
  records: RecordTable;
}

export async function openParts({ home, databaseUrl, memoryBudget }: StoreOptions): Promise<Parts> {
  const database = await openDatabase(home, databaseUrl);
  try {
    await migrate(database);
    const files = await Files.open(home, database);
    const versions = new Versions(files, memoryBudget ?? Math.floor(usableMemory() / 2));
    return { database, files, versions, catalogue: new Catalogue(database, files), records: new RecordTable(database) };
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}

async function openDatabase(home: string, databaseUrl?: string): Promise<Database> {
  try {
    await mkdir(home, { recursive: true, mode: 0o700 });
    return databaseUrl
      ? await (await import("./sql/postgres.js")).openPostgres(databaseUrl)
      : await (await import("./sql/sqlite.js")).openSqlite(join(home, "overindex.db"));
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) {
      throw new UserError(`the database in ${home} is damaged (${message}); restore a backup`, "damaged", { cause });
    }
    if (!/^(E[A-Z]+$|SQLITE_)/.test(code)) throw cause;
    const fix = "check its permissions and free space, or set OVERINDEX_HOME";
    throw new UserError(`cannot use the data folder ${home} (${message}); ${fix}`, "unavailable", { cause });
  }
}

function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}
