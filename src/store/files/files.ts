import { existsSync } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { unescape as unescapeCode } from "node:querystring";
import { EMBEDDINGS, embeddingsFolder } from "../embeddings-folder.js";
import type { Database, Sql } from "../sql/database.js";
import { hashOf, partsOf, readSealed, UNFINISHED, writeSealed } from "./sealed-file.js";

export interface StagedFile {
  hash: string;
  content: Uint8Array;
}

/** No write takes this long, so its process has died. */
const ABANDONED_AFTER_MS = 10 * 60_000;
const STORED_NAME = /^[0-9a-f]{64}$/;

/** Immutable files, named by the hash of their content. With a shared database, the folder is only a cache of it. */
export class Files {
  private constructor(
    private readonly home: string,
    private readonly folder: string,
    private readonly database: Database,
  ) {}

  static async open(home: string, database: Database): Promise<Files> {
    // Two folders, so that trying PostgreSQL on a data folder never sweeps away SQLite's files.
    const folder = join(home, database.shared ? "cache" : "files");
    await mkdir(folder, { recursive: true, mode: 0o700 });
    return new Files(home, folder, database);
  }

  private pathOf(hash: string): string {
    return join(this.folder, hash);
  }

  /** The slow part of a write, done before the lock is taken. Writing over a file also mends a damaged one. */
  async stage(content: Uint8Array): Promise<StagedFile> {
    const hash = await hashOf(content);
    await writeSealed(this.pathOf(hash), hash, content);
    return { hash, content };
  }

  /** Within the `change` that refers to the file. A sweep may have taken it since it was staged. */
  async keep(db: Sql, { hash, content }: StagedFile): Promise<void> {
    if (!existsSync(this.pathOf(hash))) await writeSealed(this.pathOf(hash), hash, content);
    if (!this.database.shared) return;
    await db.deleteFrom("file_parts").where("hash", "=", hash).execute();
    for (const [part, bytes] of [...partsOf(content)].entries()) {
      await db.insertInto("file_parts").values({ hash, part, bytes }).execute();
    }
  }

  /** The content, in shared memory; undefined where no whole copy is left. */
  async read(hash: string, db = this.database.db): Promise<Uint8Array | undefined> {
    const local = await readSealed(this.pathOf(hash), hash);
    return local ?? (this.database.shared ? this.fetch(hash, db) : undefined);
  }

  private async fetch(hash: string, db: Sql): Promise<Uint8Array | undefined> {
    const parts = db.selectFrom("file_parts").where("hash", "=", hash);
    const sizes = await parts
      .select(({ fn }) => ["part", fn<number>("length", ["bytes"]).as("size")])
      .orderBy("part")
      .execute();
    const content = new Uint8Array(new SharedArrayBuffer(sizes.reduce((sum, { size }) => sum + size, 0)));
    let filled = 0;
    for (const { part, size } of sizes) {
      const row = await parts.select("bytes").where("part", "=", part).executeTakeFirst();
      content.set(row?.bytes ?? [], filled);
      filled += size;
    }
    if ((await hashOf(content)) !== hash) return undefined;
    // A replica with a full disk can still answer; it only has to fetch again.
    await writeSealed(this.pathOf(hash), hash, content).catch(() => undefined);
    return content;
  }

  /** Deletes what no version refers to: the files of erased datasets and of imports that did not finish. */
  async sweep(): Promise<void> {
    await this.database.change(async (db) => {
      const referred = db.selectFrom("version_files").select("hash").distinct();
      await db.deleteFrom("file_parts").where("hash", "not in", referred).execute();
      const used = new Set((await referred.execute()).map(({ hash }) => hash));
      for (const name of await readdir(this.folder)) {
        const unused = STORED_NAME.test(name) ? !used.has(name) : await this.isAbandoned(name);
        if (unused) await rm(this.pathOf(name), { force: true });
      }
      if (this.database.shared) await this.forgetUnknown(db);
    });
  }

  /** Deletes what this machine has worked out from a dataset's wording. */
  async forget(code: string): Promise<void> {
    await rm(embeddingsFolder(this.home, code), { recursive: true, force: true });
  }

  /** Catches up with datasets that were erased or renamed through another replica. */
  private async forgetUnknown(db: Sql): Promise<void> {
    const known = await db.selectFrom("versions").select("dataset").distinct().execute();
    const names = await readdir(join(this.home, EMBEDDINGS)).catch(() => []);
    for (const code of names.map(unescapeCode))
      if (!known.some(({ dataset }) => dataset === code)) await this.forget(code);
  }

  private async isAbandoned(name: string): Promise<boolean> {
    const found = name.endsWith(UNFINISHED) ? await stat(this.pathOf(name)).catch(() => undefined) : undefined;
    return found !== undefined && Date.now() - found.mtimeMs > ABANDONED_AFTER_MS;
  }
}
