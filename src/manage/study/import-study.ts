import { dirname, resolve } from "node:path";
import { readTable } from "../../formats/read-table.js";
import type { TableOptions } from "../../ingest/add-table.js";
import { type Build, emptyBuild, isFromFile } from "../../ingest/build.js";
import { checkDatasetCode } from "../../store/catalogue.js";
import type { Store } from "../../store/store.js";
import type { Dataset, Wave } from "../../survey/dataset.js";
import { unknownName } from "../../survey/errors.js";
import type { JobControl } from "../../survey/progress.js";
import { coverageOf } from "../../survey/scope.js";
import { counted } from "../../survey/text.js";
import { waveNamed } from "../../survey/waves.js";
import { fillBuild, type ImportPlan, type Source } from "../fill-build.js";
import { finishImport, type ImportReport } from "../report.js";
import { applyRaking } from "./apply-raking.js";
import type { At } from "./locate.js";
import { readStudy } from "./read-study.js";
import type { Study } from "./schema.js";

type File = Study["files"][number];

/** Builds the dataset that a study file describes, from its files alone, so the same files give the same version. */
export async function importStudy(
  store: Store,
  path: string,
  options: { dataset?: string; dryRun?: boolean } = {},
  control: JobControl = {},
): Promise<ImportReport> {
  const { study, at } = await readStudy(path);
  const code = options.dataset ?? study.dataset;
  await at(["dataset"], () => checkDatasetCode(code));
  const current = await store.current(code);
  const build = { ...buildFor(code, study), former: current?.questions.filter(isFromFile) };
  const { name, description, folder, parent, base, questions, derived, audiences } = study;
  const plan: ImportPlan = {
    ...{ name, description, folder, parent, base, parentWave: study.parent_wave, dontKnow: study.dont_know },
    sources: study.files.map((file) => sourceOf(file, study, dirname(path), control)),
    rules: { questions, derived, audiences },
    at: { files: at, rules: at },
    whole: true,
  };
  const { files, notes } = await fillBuild(store, build, plan, control);
  await checkWaves(build, study, at);
  if (questions || derived || audiences) build.dataset.studyRules = plan.rules;
  if (study.rake?.length) notes.push(...(await applyRaking(build, study.rake, at)));
  if (current) notes.push(...slicesLost(current, build));
  return finishImport(
    store,
    build,
    { files, notes },
    { basedOn: current?.version, dryRun: options.dryRun, ...control },
  );
}

function buildFor(code: string, study: Study): Build {
  const build = emptyBuild(code);
  const { dataset } = build;
  const { minimum_base: minimumBase = dataset.settings.minimumBase, generations = dataset.settings.generations } =
    study;
  Object.assign(dataset.settings, { minimumBase, generations });
  dataset.synonyms = Object.entries(study.synonyms ?? {}).map(([term, means]) => ({ term, means }));
  dataset.waves = (study.waves ?? []).map(({ name, date, months }): Wave => {
    const isYear = date?.length === 4;
    const dated = date !== undefined && { date: isYear ? `${date}-01` : date, months: isYear ? 12 : 1 };
    return { ...waveNamed(name), ...dated, ...(months && { months }) };
  });
  return build;
}

/** A file's own setting also sets aside the study's other way of saying the same thing. */
function sourceOf(file: File, study: Study, folder: string, control: JobControl): Source {
  const saying = (...keys: (keyof File & keyof Study)[]): File | Study =>
    keys.some((key) => key in file) ? file : study;
  const { weight, unweighted } = saying("weight", "unweighted");
  const { wave, wave_column: waveColumn } = saying("wave", "wave_column");
  const { location, location_column: locationColumn } = saying("location", "location_column");
  const { codebook, encoding, population, match, weight_kind: weightKind, id_column: idColumn } = { ...study, ...file };
  const options: TableOptions = {
    ...{ weight, unweighted, weightKind, population, wave, waveColumn, location, locationColumn, idColumn },
    ...{ match, sameAs: file.same_as, apart: file.apart, answers: file.answers },
  };
  const read: Source["read"] = () =>
    readTable(resolve(folder, file.file), { codebook: codebook && resolve(folder, codebook), encoding, ...control });
  return { name: file.file, read, options };
}

async function checkWaves({ dataset }: Build, study: Study, at: At): Promise<void> {
  const held = coverageOf(dataset, dataset.slices).waves;
  const names = held.map((wave) => wave.name);
  for (const [position, { name }] of (study.waves ?? []).entries()) {
    if (held.some(({ code }) => code === waveNamed(name).code)) continue;
    await at(["waves", position], () => Promise.reject(unknownName("wave", name, names)));
  }
}

function slicesLost(current: Dataset, { dataset }: Build): string[] {
  const lost = current.slices.filter(
    (old) => !dataset.slices.some(({ wave, location }) => wave === old.wave && location === old.location),
  );
  const back = `\`overindex datasets rollback ${current.code}\` brings that version back`;
  return lost.length
    ? [`The last version had ${counted(lost.length, "slice")} that this study does not list; ${back}.`]
    : [];
}
