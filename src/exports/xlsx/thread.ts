import { Piscina } from "piscina";
import type { Report } from "../../analysis/crosstab/report-schema.js";
import { lazy } from "../../survey/once-per.js";

/** A thread runs the built file, also when this one is run from source. */
const WORKER = new URL("../../../dist/exports/xlsx/workbook.js", import.meta.url);
/** WebAssembly's memory never shrinks, so an idle thread soon ends. */
const IDLE_MILLISECONDS = 5000;

const pool = lazy(
  () =>
    new Piscina<Report, Uint8Array>({
      filename: WORKER.href,
      execArgv: [],
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MILLISECONDS,
    }),
);

/** A large book takes a second to write, which other requests must not wait for. */
export function workbookOnThread(report: Report, signal?: AbortSignal): Promise<Uint8Array> {
  return pool().run(report, { signal });
}
