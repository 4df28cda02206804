import type { CompiledQuery } from "kysely";
import { UserError, unknownName } from "../survey/errors.js";
import { listed } from "../survey/text.js";
import type { Files } from "./files/files.js";
import type { Database, Sql } from "./sql/database.js";
import type { VersionKey } from "./versions.js";

export interface VersionSummary {
  version: string;
  createdAt: string;
  respondents: number;
  slices: number;
  /** None is, in a removed dataset. */
  current: boolean;
}

const KEY = ["versions.dataset", "versions.version", "manifest", "parent"] as const;
const CODE = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]{0,99}$/u;

export function checkDatasetCode(code: string): void {
  if (CODE.test(code)) return;
  const rule = 'use up to 100 letters, digits, ".", "-" and "_", starting with a letter or digit';
  throw new UserError(`${JSON.stringify(code.slice(0, 100))} cannot be a dataset's code: ${rule}`);
}

export async function serveVersion(db: Sql, code: string, version: string): Promise<void> {
  await db
    .insertInto("datasets")
    .values({ code, version })
    .onConflict((conflict) => conflict.column("code").doUpdateSet({ version }))
    .execute();
}

/** Which datasets there are, and which version each serves. It is never cached, so other processes' changes show. */
export class Catalogue {
  private readonly servedQuery: CompiledQuery<VersionKey>;

  constructor(
    private readonly database: Database,
    private readonly files: Files,
  ) {
    this.servedQuery = database.db
      .selectFrom("datasets")
      .innerJoin("versions", (join) =>
        join.onRef("dataset", "=", "code").onRef("versions.version", "=", "datasets.version"),
      )
      .select(KEY)
      .orderBy("code")
      .compile();
  }

  /** The current version of every dataset. */
  async served(db = this.database.db): Promise<VersionKey[]> {
    return (await db.executeQuery(this.servedQuery)).rows;
  }

  /** Of every dataset that is served, without loading any. */
  async codes(): Promise<string[]> {
    return (await this.served()).map(({ dataset }) => dataset);
  }

  find(code: string, version: string): Promise<VersionKey | undefined> {
    const versions = this.database.db.selectFrom("versions").select(KEY);
    return versions.where("dataset", "=", code).where("version", "=", version).executeTakeFirst();
  }

  /** The codes of datasets that were removed but not erased. */
  async removed(): Promise<string[]> {
    const { db } = this.database;
    const codes = db.selectFrom("versions").select("dataset").distinct().orderBy("dataset");
    const rows = await codes.where("dataset", "not in", db.selectFrom("datasets").select("code")).execute();
    return rows.map(({ dataset }) => dataset);
  }

  /** Newest first. Throws where the code has none. */
  async versions(code: string, db = this.database.db): Promise<VersionSummary[]> {
    const served = await this.served(db);
    const all = db.selectFrom("versions").selectAll().orderBy("created_at", "desc");
    const rows = await all.where("dataset", "=", code).execute();
    if (!rows.length)
      throw unknownName(
        "dataset",
        code,
        served.map(({ dataset }) => dataset),
      );
    const current = served.find(({ dataset }) => dataset === code)?.version;
    return rows.map(({ version, created_at, respondents, slices }) => {
      return { version, createdAt: created_at, respondents, slices, current: version === current };
    });
  }

  /** Serves another of its versions, and brings back a removed dataset. Later versions are kept. */
  revert(code: string, version: string): Promise<void> {
    return this.database.change(async (db) => {
      const known = (await this.versions(code, db)).map((summary) => summary.version);
      if (!known.includes(version)) throw unknownName(`version of "${code}":`, version, known);
      await serveVersion(db, code, version);
    });
  }

  /** Changes the code everywhere: in versions, children, stored records and the limits of tokens. */
  async rename(code: string, newCode: string): Promise<void> {
    checkDatasetCode(newCode);
    await this.database.change(async (db) => {
      await this.versions(code, db);
      if (await db.selectFrom("versions").select("version").where("dataset", "=", newCode).executeTakeFirst()) {
        throw new UserError(`the code "${newCode}" is taken; choose another, or erase that dataset first`, "conflict");
      }
      await db.updateTable("datasets").set({ code: newCode }).where("code", "=", code).execute();
      await db.updateTable("versions").set({ parent: newCode }).where("parent", "=", code).execute();
      for (const table of ["versions", "version_files", "records"] as const) {
        await db.updateTable(table).set({ dataset: newCode }).where("dataset", "=", code).execute();
      }
      await editTokenLimits(db, (codes) =>
        codes.flatMap((known) => (known === newCode ? [] : known === code ? [newCode] : [known])),
      );
    });
    await this.files.forget(code);
  }

  /** Stops serving it. Its versions stay, so `revert` undoes this. */
  remove(code: string): Promise<void> {
    return this.database.change((db) => this.unlist(db, code));
  }

  /** Deletes every version, file and record for good, and takes the code out of the limits of tokens. */
  async erase(code: string): Promise<void> {
    await this.database.change(async (db) => {
      // A child's versions hold copies of its parent's answers, also after the child is removed.
      const children = db.selectFrom("versions").select("dataset").distinct().where("parent", "=", code);
      refuseWithChildren(code, await children.where("dataset", "!=", code).execute(), "erased");
      await this.unlist(db, code);
      for (const table of ["versions", "version_files", "records"] as const) {
        await db.deleteFrom(table).where("dataset", "=", code).execute();
      }
      await editTokenLimits(db, (codes) => codes.filter((known) => known !== code));
    });
    await this.files.forget(code);
    await this.files.sweep();
    await this.database.scrub();
  }

  private async unlist(db: Sql, code: string): Promise<void> {
    await this.versions(code, db);
    const children = (await this.served(db)).filter(({ parent }) => parent === code);
    refuseWithChildren(code, children, "removed");
    await db.deleteFrom("datasets").where("code", "=", code).execute();
  }
}

function refuseWithChildren(code: string, children: readonly { dataset: string }[], done: string): void {
  if (!children.length) return;
  const names = listed(children.map(({ dataset }) => `"${dataset}"`));
  throw new UserError(`"${code}" is the parent of ${names}, which must be ${done} first`, "conflict");
}

/** A token's limit follows its dataset, so that whatever takes a freed code next is not shown to it. */
async function editTokenLimits(db: Sql, edit: (codes: string[]) => string[]): Promise<void> {
  for (const { id, datasets } of await db.selectFrom("tokens").select(["id", "datasets"]).execute()) {
    const edited = datasets && JSON.stringify(edit(JSON.parse(datasets)));
    if (edited !== datasets) await db.updateTable("tokens").set({ datasets: edited }).where("id", "=", id).execute();
  }
}
