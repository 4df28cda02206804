import type { LabelledTable } from "../formats/table.js";
import { addTable, type TableOptions } from "../ingest/add-table.js";
import { inherit } from "../ingest/amend/inherit.js";
import { type Build, isFromFile } from "../ingest/build.js";
import { setDontKnow, settleRoles, tidy } from "../ingest/tidy.js";
import type { Store } from "../store/store.js";
import type { Dataset } from "../survey/dataset.js";
import { UserError } from "../survey/errors.js";
import type { JobControl } from "../survey/progress.js";
import { datasetNamed } from "./datasets.js";
import type { FileReport } from "./report.js";
import { applyRules } from "./study/apply-rules.js";
import type { At } from "./study/locate.js";
import { checkOverrides, dropHidden, overridesFor } from "./study/overrides.js";
import type { StudyRules } from "./study/schema.js";

/** What an import says of the whole dataset. Whatever it leaves unsaid stays as it was. */
export interface DatasetOptions {
  name?: string;
  description?: string;
  folder?: string[];
  /** The code of the dataset whose respondents these are. */
  parent?: string;
  parentWave?: string;
  base?: "answered" | "everyone";
  dontKnow?: "in" | "out";
  synthetic?: true;
}

export interface Source {
  /** For the report. */
  name?: string;
  read(): Promise<LabelledTable>;
  options: TableOptions;
}

export interface ImportPlan extends DatasetOptions {
  sources: Source[];
  rules: StudyRules;
  /** Says where in the study file a failure comes from; without one, it lets failures pass as they are. */
  at: { files: At; rules: At };
  /** Whether `sources` are all of the dataset's files. */
  whole: boolean;
}

/** Adds the files to a build, one at a time, and finishes it. Nothing is written. */
export async function fillBuild(
  store: Store,
  build: Build,
  plan: ImportPlan,
  control: JobControl,
): Promise<{ files: FileReport[]; notes: string[] }> {
  const parent = await parentOf(store, build, plan);
  describe(build, plan);
  const files: FileReport[] = [];
  const columns = new Set<string>();
  for (const [position, { name, read, options }] of plan.sources.entries()) {
    const report = await plan.at.files(["files", position], async () => {
      const table = await read();
      for (const column of table.columns) columns.add(column.name);
      return addTable(build, table, options, {
        ...control,
        parent,
        overrides: overridesFor(table, plan.rules, options.sameAs),
      });
    });
    if (plan.whole && report.slices.some(({ replaced }) => replaced)) {
      const { wave, location } = report.slices.find(({ replaced }) => replaced)!;
      const message = `an earlier file is also ${wave} in ${location}; give each file its own wave or location`;
      await plan.at.files(["files", position], () => Promise.reject(new UserError(message)));
    }
    files.push({ ...(name !== undefined && { file: name }), ...report });
  }
  if (plan.whole) await checkOverrides(build, plan.rules, columns, plan.at.rules);
  const { dontKnow } = build.dataset.settings;
  // A study file's word on one question is applied after this, so it wins.
  if (dontKnow) for (const question of build.dataset.questions.filter(isFromFile)) setDontKnow(question, dontKnow);
  const notes = parent
    ? await inherit(build, { dataset: parent, wave: plan.parentWave, load: (slice) => store.packed(parent, slice) })
    : [];
  await dropHidden(build, plan.rules);
  tidy(build);
  settleRoles(build);
  await applyRules(build, plan.rules, plan.at.rules);
  return { files, notes };
}

function describe({ dataset }: Build, { name, description, folder, base, dontKnow, synthetic }: DatasetOptions): void {
  if (name?.trim()) dataset.name = name.trim();
  if (description !== undefined) dataset.description = description.trim();
  if (folder) dataset.folder = folder;
  if (synthetic) dataset.synthetic = synthetic;
  if (dontKnow) dataset.settings.dontKnow = dontKnow;
  if (!base) return;
  dataset.settings.base = base;
  for (const question of dataset.questions.filter(isFromFile)) question.base = base;
}

async function parentOf(store: Store, { dataset }: Build, plan: ImportPlan): Promise<Dataset | undefined> {
  const code = plan.parent ?? dataset.parent;
  if (code === undefined) {
    if (plan.parentWave !== undefined) throw new UserError("--parent-wave needs --parent");
    return undefined;
  }
  if (dataset.slices.length && code !== dataset.parent) {
    throw new UserError(
      `"${dataset.code}" was not imported as a child of "${code}"; use a new dataset code`,
      "conflict",
    );
  }
  const parent = await plan.at.files(["parent"], () => datasetNamed(store, code));
  for (
    let elder: Dataset | undefined = parent;
    elder;
    elder = elder.parent === undefined ? undefined : await store.current(elder.parent)
  ) {
    if (elder.code === dataset.code) throw new UserError(`"${dataset.code}" cannot descend from itself`);
  }
  dataset.parent = code;
  if (parent.synthetic) dataset.synthetic = true;
  return parent;
}
