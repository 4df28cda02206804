import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { UserError } from "../survey/errors.js";
import { hashOf, parseJson, readSealed, syncFolder, UNFINISHED, withFile, writeSealed } from "./files/sealed-file.js";
import type { Parts } from "./parts.js";
import { inStatements, now, type Sql } from "./sql/database.js";
import { MIGRATIONS } from "./sql/migrations.js";

// A backup is a folder of checksummed files, some holding rows as JSON, and an index. It suits either database.
const FORMAT = 1;
const INDEX = "backup.json";
const TABLES = ["datasets", "versions", "version_files", "records", "tokens", "audit"] as const;
const ROWS_PER_FILE = 5000;

type Table = (typeof TABLES)[number];

const hashes = z.array(z.hash("sha256"));
const indexSchema = z.object({
  format: z.number(),
  schema: z.number(),
  createdAt: z.string(),
  datasets: z.array(z.string()),
  files: hashes,
  tables: z.record(z.enum(TABLES), hashes),
});

type Index = z.infer<typeof indexSchema>;
export type BackupSummary = Pick<Index, "createdAt" | "datasets">;

export async function backup(parts: Parts, destination: string): Promise<BackupSummary> {
  const folder = resolve(destination);
  if (existsSync(folder)) throw new UserError(`${folder} exists; a backup goes into a new folder`, "conflict");
  await mkdir(dirname(folder), { recursive: true });
  const unfinished = await mkdtemp(`${folder}${UNFINISHED}-`);
  try {
    const index = await parts.database.snapshot((db) => copyOut(parts, db, unfinished));
    await withFile(join(unfinished, INDEX), "w", async (file) => {
      await file.writeFile(JSON.stringify(index, null, 2));
      await file.sync();
    });
    await syncFolder(unfinished);
    await rename(unfinished, folder);
    await syncFolder(dirname(folder));
    return index;
  } finally {
    await rm(unfinished, { recursive: true, force: true });
  }
}

async function copyOut({ database, files, catalogue }: Parts, db: Sql, folder: string): Promise<Index> {
  const createdAt = now();
  const used = await db.selectFrom("version_files").select(["hash", "dataset"]).distinct().execute();
  const datasetOf = new Map(used.map(({ hash, dataset }) => [hash, dataset]));
  for (const [hash, dataset] of datasetOf) {
    const content = await files.read(hash, db);
    if (!content)
      throw new UserError(`no backup was made: dataset "${dataset}" has a damaged file, ${hash}`, "damaged");
    await writeSealed(join(folder, hash), hash, content);
  }
  const tables = {} as Index["tables"];
  for (const table of TABLES) tables[table] = await writeRows(database.rowsOf(db, table), folder);
  const datasets = (await catalogue.served(db)).map(({ dataset }) => dataset);
  return { format: FORMAT, schema: MIGRATIONS.length, createdAt, datasets, files: [...datasetOf.keys()], tables };
}

async function writeRows(rows: AsyncIterable<object>, folder: string): Promise<string[]> {
  const written: string[] = [];
  const waiting: object[] = [];
  const flush = async (): Promise<void> => {
    const content = Buffer.from(JSON.stringify(waiting.splice(0)));
    const hash = await hashOf(content);
    await writeSealed(join(folder, hash), hash, content);
    written.push(hash);
  };
  for await (const row of rows) if (waiting.push(row) === ROWS_PER_FILE) await flush();
  if (waiting.length) await flush();
  return written;
}

export async function restore({ database, files }: Parts, folder: string): Promise<BackupSummary> {
  const index = await readIndex(folder);
  const read = async (hash: string): Promise<Uint8Array> => {
    const content = await readSealed(join(folder, hash), hash);
    if (content) return content;
    throw new UserError(`nothing was restored: the backup's file ${hash} is missing or altered`, "damaged");
  };
  await database.change(async (db) => {
    for (const table of TABLES) await requireEmpty(db, table);
    for (const hash of index.files) await files.keep(db, await files.stage(await read(hash)));
    for (const table of TABLES) {
      for (const hash of index.tables[table]) {
        const rows = parseJson<object[]>(await read(hash));
        for (const some of inStatements(rows)) await db.insertInto(table).values(some).execute();
      }
    }
  });
  return index;
}

async function requireEmpty(db: Sql, table: Table): Promise<void> {
  if (!(await db.selectFrom(table).selectAll().limit(1).executeTakeFirst())) return;
  const fix = "point OVERINDEX_HOME at a new folder, or OVERINDEX_DATABASE_URL at a new database";
  throw new UserError(
    `a backup is restored only into an empty store, so that nothing is overwritten; ${fix}`,
    "conflict",
  );
}

async function readIndex(folder: string): Promise<Index> {
  const json = await readFile(join(folder, INDEX), "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  if (json?.format !== undefined && (json.format !== FORMAT || json.schema !== MIGRATIONS.length)) {
    throw new UserError("another release of overindex made this backup; restore it with that release, then upgrade");
  }
  const parsed = indexSchema.safeParse(json);
  if (!parsed.success) throw new UserError(`${folder} is not a backup: its ${INDEX} is missing or unreadable`);
  return parsed.data;
}
