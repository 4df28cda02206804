import type { PackedSlice } from "../engine/engine.js";
import type { Dataset } from "../survey/dataset.js";
import { UserError } from "../survey/errors.js";
import { checkDatasetCode, serveVersion } from "./catalogue.js";
import type { StagedFile } from "./files/files.js";
import type { Parts } from "./parts.js";
import { inStatements, now, type Sql } from "./sql/database.js";
import type { Manifest, VersionKey } from "./versions.js";

export interface Commit {
  /** The version that the change was worked out from; none for a new dataset. */
  basedOn: string | undefined;
  /** By slice id. The dataset's other slices are carried over from `basedOn`. */
  packed: ReadonlyMap<number, PackedSlice>;
}

const VERSION_LENGTH = 12;

/** Files go to disk first, and one transaction then names them: a failure at any point leaves the old version whole. */
export async function commit(parts: Parts, dataset: Manifest["dataset"], change: Commit): Promise<Dataset> {
  const { database, files, versions } = parts;
  checkDatasetCode(dataset.code);
  const base = await currentAsExpected(parts, database.db, dataset.code, change.basedOn);
  const carried = base ? versions.sliceHashes(await versions.dataset(base)) : {};

  const staged: StagedFile[] = [];
  const slices: Manifest["slices"] = {};
  for (const { id } of dataset.slices) {
    const packed = change.packed.get(id);
    if (packed) staged.push(await files.stage(packed));
    const hash = packed ? staged.at(-1)!.hash : carried[id];
    if (!hash) throw new Error(`slice ${id} of "${dataset.code}" is neither given nor in the earlier version`);
    slices[id] = hash;
  }
  const manifest = await files.stage(
    Buffer.from(JSON.stringify({ dataset: { ...dataset, version: undefined }, slices })),
  );
  const version = manifest.hash.slice(0, VERSION_LENGTH);
  const key = { dataset: dataset.code, version, manifest: manifest.hash, parent: dataset.parent ?? null };

  await database.change(async (db) => {
    await currentAsExpected(parts, db, dataset.code, change.basedOn);
    for (const file of [...staged, manifest]) await files.keep(db, file);
    await addVersion(db, key, { dataset, slices });
    await serveVersion(db, dataset.code, version);
  });
  return versions.dataset(key);
}

async function currentAsExpected(
  parts: Parts,
  db: Sql,
  code: string,
  expected?: string,
): Promise<VersionKey | undefined> {
  const current = (await parts.catalogue.served(db)).find(({ dataset }) => dataset === code);
  if (current?.version === expected) return current;
  throw new UserError(`dataset "${code}" changed while this ran, so nothing was written; run it again`, "conflict");
}

/** The same content has the same version, which then only becomes the newest. */
async function addVersion(db: Sql, key: VersionKey, { dataset, slices }: Manifest): Promise<void> {
  const respondents = dataset.slices.reduce((sum, slice) => sum + slice.respondents, 0);
  const created_at = now();
  await db
    .insertInto("versions")
    .values({ ...key, respondents, slices: dataset.slices.length, created_at })
    .onConflict((conflict) => conflict.columns(["dataset", "version"]).doUpdateSet({ created_at }))
    .execute();
  for (const hashes of inStatements([key.manifest, ...Object.values(slices)])) {
    await db
      .insertInto("version_files")
      .values(hashes.map((hash) => ({ dataset: key.dataset, version: key.version, hash })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
