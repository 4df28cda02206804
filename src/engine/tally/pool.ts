import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { lazy, oncePer } from "../../survey/once-per.js";
import { builtEntry } from "../../survey/package-files.js";
import type { OpenSlice } from "../open-slices.js";
import type { Job } from "./job.js";
import type { Sheet } from "./sheet.js";
import type { SentJob } from "./worker.js";

/** Beyond this, threads wait on memory and repeat more selecting than they save in counting. */
const MOST_THREADS = 8;
export const THREADS = Math.min(availableParallelism(), MOST_THREADS);

/** An idle thread ends, and with it any hold on slices that the store has let go. */
const IDLE_MILLISECONDS = 60_000;

const WORKER = builtEntry("engine/tally/worker");

/** One for the process, as the cores are. Idle threads do not keep it alive. */
const pool = lazy(async (): Promise<Piscina<SentJob, Sheet[]>> => {
  const { Piscina } = await import("piscina");
  return new Piscina({
    execArgv: [],
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MILLISECONDS,
    recordTiming: false,
  });
});

const shared = { slices: new WeakSet<object>(), bytes: 0 };

function share({ id, packed }: OpenSlice): Pick<OpenSlice, "id" | "packed"> {
  if (!shared.slices.has(packed)) shared.bytes += packed.length;
  shared.slices.add(packed);
  return { id, packed };
}

/** The pool's own way to abort ends the thread, which the next job would then wait for; a flag is cheaper. */
const stopFlagOf = oncePer((signal: AbortSignal): Int32Array => {
  const stop = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  signal.addEventListener("abort", () => Atomics.store(stop, 0, 1));
  return stop;
});

const tallies = { underWay: 0, lastOnThread: Number.NEGATIVE_INFINITY, spared: 0 };

function areThreadsUp(): boolean {
  return performance.now() - tallies.lastOnThread < IDLE_MILLISECONDS;
}

/** Whether a thread would take a job at once, without first having to start or to finish another. */
export function hasIdleThread(): boolean {
  return THREADS > 1 && !tallies.underWay && areThreadsUp();
}

/** Starting the threads takes about as long as reading this many words. */
const WORK_OF_STARTING = 100_000_000;

/** Whether to do without threads that are not up: until the work so spared them would have paid for their start. */
export function sparesThreads(work: number): boolean {
  if (areThreadsUp() || tallies.spared + work > WORK_OF_STARTING) return false;
  tallies.spared += work;
  return true;
}

/** Runs a tally that needs the threads, and tells it whether another is using them. */
export function withThreads<Result>(work: (busy: boolean) => Promise<Result>): Promise<Result> {
  return work(tallies.underWay++ > 0).finally(() => tallies.underWay--);
}

export async function fillOnThread(job: Job<OpenSlice>, signal?: AbortSignal): Promise<Sheet[]> {
  const threads = await pool();
  signal?.throwIfAborted();
  const blocks = job.blocks.map((block) => ({ ...block, slices: block.slices.map(share) }));
  const sent = { ...job, blocks, stop: signal && stopFlagOf(signal), sharedBytes: shared.bytes };
  // Named by the job, which then fails if it cannot be loaded. A pool whose own file fails leaves its jobs waiting.
  const sheets = await threads.run(sent, { filename: WORKER.href });
  tallies.lastOnThread = performance.now();
  signal?.throwIfAborted();
  return sheets;
}
