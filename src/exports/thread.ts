import type { Piscina } from "piscina";
import type { Report } from "../analysis/crosstab/report-schema.js";
import { lazy } from "../survey/once-per.js";
import { type ExportFormat, formatOf } from "./formats.js";

/** A thread runs the built file, also when this one is run from source. */
const WORKER = new URL("../../dist/exports/thread.js", import.meta.url);
/** WebAssembly's memory never shrinks, so an idle thread soon ends. */
const IDLE_MILLISECONDS = 5000;

interface Job {
  file: string;
  report: Report;
}

/** What the thread runs. */
export default function write({ file, report }: Job): Promise<Uint8Array> {
  return formatOf(file).write(report);
}

const pool = lazy(async (): Promise<Piscina<Job, Uint8Array>> => {
  const { Piscina } = await import("piscina");
  return new Piscina({ execArgv: [], minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MILLISECONDS });
});

/** A large book takes a second to write, which a server's other requests must not wait for. */
export async function writeOnThread(
  { extension }: ExportFormat,
  report: Report,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  // The job names the file, and so fails if it cannot be loaded. A pool whose own file fails leaves its jobs waiting.
  return (await pool()).run({ file: `export.${extension}`, report }, { filename: WORKER.href, signal });
}
