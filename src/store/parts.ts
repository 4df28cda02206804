import { mkdir } from "node:fs/promises";
import { totalmem } from "node:os";
import { join } from "node:path";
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
  await mkdir(home, { recursive: true, mode: 0o700 });
  const database = databaseUrl
    ? await (await import("./sql/postgres.js")).openPostgres(databaseUrl)
    : await (await import("./sql/sqlite.js")).openSqlite(join(home, "overindex.db"));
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

function usableMemory(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
}
