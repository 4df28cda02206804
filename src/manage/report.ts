import type { TableReport } from "../ingest/add-table.js";
import type { Build } from "../ingest/build.js";
import type { Store } from "../store/store.js";
import type { JobControl } from "../survey/progress.js";
import { isScale, type Question } from "../survey/question.js";
import { type DatasetSummary, summaryOf } from "./datasets.js";

export interface FileReport extends TableReport {
  file?: string;
}

/** What an import did, or in a dry run would do. It is plain data. */
export interface ImportReport {
  /** The whole dataset afterwards. It has no version after a dry run. */
  dataset: DatasetSummary;
  files: FileReport[];
  /** Those that the imported slices asked. */
  questions: (Pick<Question, "code" | "label" | "type" | "columns" | "role"> & { answers: string[]; scale?: true })[];
  notes: string[];
}

/** Commits a build, unless it is a dry run, and reports on it. */
export async function finishImport(
  store: Store,
  { dataset, packed }: Build,
  { files, notes }: Pick<ImportReport, "files" | "notes">,
  { basedOn, dryRun, signal, progress }: JobControl & { basedOn: string | undefined; dryRun?: boolean },
): Promise<ImportReport> {
  signal?.throwIfAborted();
  if (!dryRun) progress?.("Saving", 0);
  const saved = dryRun ? dataset : await store.commit(dataset, { basedOn, packed });
  const questions = dataset.questions
    .filter(({ askedIn }) => askedIn.some((id) => packed.has(id)))
    .map(({ code, label, type, columns, role, answers }) => ({
      ...{ code, label, type, columns, ...(role && { role }), ...(isScale({ answers }) && { scale: true as const }) },
      answers: answers.map((answer) => answer.label),
    }));
  return { dataset: summaryOf(saved), files, questions, notes };
}
