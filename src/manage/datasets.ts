import { sumOf } from "../stats/weights.js";
import { OWNER, type Store } from "../store/store.js";
import type { Dataset } from "../survey/dataset.js";
import { UserError, unknownName } from "../survey/errors.js";

export interface DatasetSummary
  extends Pick<Dataset, "code" | "name" | "parent" | "folder" | "synthetic" | "weighting"> {
  version?: string;
  respondents: number;
  questions: number;
  /** Names. */
  waves: string[];
  locations: string[];
}

export function summaryOf(dataset: Omit<Dataset, "version"> & { version?: string }): DatasetSummary {
  const { code, name, version, parent, folder, synthetic, weighting } = dataset;
  return {
    ...{ code, name, version, parent, folder, synthetic, weighting },
    respondents: sumOf(dataset.slices.map((slice) => slice.respondents)),
    questions: dataset.questions.length,
    waves: dataset.waves.map((wave) => wave.name),
    locations: dataset.locations.map((location) => location.name),
  };
}

export async function datasetNamed(store: Store, code: string): Promise<Dataset> {
  const dataset = await store.current(code);
  if (dataset) return dataset;
  if ((await store.datasets.removed()).includes(code)) {
    throw new UserError(`"${code}" was removed; \`overindex datasets rollback ${code}\` brings it back`, "not_found");
  }
  const codes = (await store.view(OWNER).datasets()).map((known) => known.code);
  throw unknownName("dataset", code, codes);
}

/** Changes how a dataset is listed, as a new version. An empty folder puts it at the top. */
export async function editDataset(
  store: Store,
  code: string,
  edit: Partial<Pick<Dataset, "name" | "description" | "folder">>,
): Promise<Dataset> {
  const { version, folder: oldFolder, ...dataset } = await datasetNamed(store, code);
  const { name = dataset.name, description = dataset.description, folder = oldFolder } = edit;
  if (!name.trim()) throw new UserError("a dataset's name cannot be empty");
  const edited = { ...dataset, name: name.trim(), description, ...(folder?.length ? { folder } : {}) };
  return store.commit(edited, { basedOn: version, packed: new Map() });
}

/** Serves the version named; by default the one before the current one, or a removed dataset's last. Returns that version. */
export async function rollBack(store: Store, code: string, version?: string): Promise<string> {
  const versions = await store.datasets.versions(code);
  const target = version ?? versions[versions.findIndex(({ current }) => current) + 1]?.version;
  if (target === undefined) throw new UserError(`"${code}" has no version before the current one`);
  await store.datasets.revert(code, target);
  return target;
}
