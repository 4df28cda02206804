import type { Piscina } from "piscina";
import type { Report } from "../analysis/crosstab/report-schema.js";
import { builtEntry } from "../survey/package-files.js";
import { type ExportFormat, formatOf } from "./formats.js";

const WORKER = builtEntry("exports/thread");
/**
 * The xlsx writer keeps some WebAssembly memory for each workbook, and that memory never shrinks. So a thread ends when
 * it is idle, and a busy one is replaced once it has written this much.
 */
const IDLE_MILLISECONDS = 5000;
const BYTES_PER_THREAD = 500_000;

interface Job {
  file: string;
  report: Report;
}

/** What the thread runs. */
export default function write({ file, report }: Job): Promise<Uint8Array> {
  return formatOf(file).write(report);
}

interface Writer {
  pool: Promise<Piscina<Job, Uint8Array>>;
  jobs: number;
  bytes: number;
}

function newWriter(): Writer {
  const options = { execArgv: [], minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MILLISECONDS };
  return { pool: import("piscina").then(({ Piscina }) => new Piscina(options)), jobs: 0, bytes: 0 };
}

let current: Writer | undefined;

/** A large book takes a second to write, which a server's other requests must not wait for. */
export async function writeOnThread(
  { extension }: ExportFormat,
  report: Report,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  if (!current || current.bytes >= BYTES_PER_THREAD) current = newWriter();
  const writer = current;
  writer.jobs++;
  const pool = await writer.pool;
  try {
    // The job names the file, and so fails if it cannot be loaded. A pool whose own file fails leaves its jobs waiting.
    const written = await pool.run({ file: `export.${extension}`, report }, { filename: WORKER.href, signal });
    writer.bytes += written.byteLength;
    return written;
  } finally {
    if (--writer.jobs === 0 && writer.bytes >= BYTES_PER_THREAD) await pool.destroy();
  }
}
