// The program of the process that runs one import: it takes a job, reports events, and ends.
import { readTable } from "../../../formats/read-table.js";
import type { LabelledTable } from "../../../formats/table.js";
import { weightCandidates } from "../../../ingest/weights/candidates.js";
import { importTable } from "../../../manage/import-file.js";
import type { ImportReport } from "../../../manage/report.js";
import { openStore } from "../../../store/store.js";
import { UserError } from "../../../survey/errors.js";
import type { Progress } from "../../../survey/progress.js";
import type { FileOutline, ImportEvent, ImportJob } from "./job.js";

function send(event: ImportEvent): Promise<unknown> {
  return new Promise((resolve) => process.send!(event, resolve));
}

/** Reports a stage once for each hundredth of it. */
function reporter(): Progress {
  let last = "";
  return (stage, fraction) => {
    const step = `${stage} ${fraction.toFixed(2)}`;
    if (step !== last) void send({ stage, fraction });
    last = step;
  };
}

function outlineOf(table: LabelledTable): FileOutline {
  const labels = new Map(table.columns.map(({ name, label }) => [name, label]));
  const columns = [...labels].map(([name, label]) => ({ name, label }));
  return { columns, declaredWeight: table.weight, likelyWeights: weightCandidates(table) };
}

async function run({ store: options, file, codebook, choices }: ImportJob): Promise<ImportReport> {
  const progress = reporter();
  const table = await readTable(file, { codebook, progress });
  await send({ outline: outlineOf(table) });
  const store = await openStore(options);
  return importTable(store, table, choices, { progress }).finally(() => store.close());
}

function failureOf(error: unknown): ImportEvent {
  if (error instanceof UserError) return { error: error.message, failure: error.failure };
  return { error: error instanceof Error ? (error.stack ?? error.message) : String(error) };
}

process.once("disconnect", () => process.exit());
process.once("message", async (job: ImportJob) => {
  await send(await run(job).then((report) => ({ report }), failureOf));
  process.disconnect();
});
