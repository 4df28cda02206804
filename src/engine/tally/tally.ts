import { setImmediate } from "node:timers/promises";
import { oncePer } from "../../survey/once-per.js";
import type { Tally } from "../engine.js";
import type { OpenSlice } from "../open-slices.js";
import type { Layout } from "../packing/layout.js";
import type { FilterFor } from "../select/compile-filter.js";
import { readsOf } from "../select/filter.js";
import { inTurns } from "../turns.js";
import type { Batch } from "./batch.js";
import type { Block } from "./blocks.js";
import { type Job, stepsOf } from "./job.js";
import { fillOnThread, hasIdleThread, THREADS, withThreads } from "./pool.js";
import { merged, type Sheet, tallyOf } from "./sheet.js";

/** Work, in words read, that is done sooner here than any of it could be sent to a thread. */
const SLIGHT_WORK = 1_000_000;
/** Up to this takes a few milliseconds. It never waits for a thread, but an idle one takes some of its blocks. */
const LIGHT_WORK = 5_000_000;
/** Each share selects and weighs the audience again, so less than this is divided only among threads that are idle. */
const HEAVY_WORK = 100_000_000;
/** Under half, since the thread starts later and has its slices to open. */
const HELPER_SHARE = 0.47;
/** Writing a cell takes about as long as reading this many words. */
const WORK_PER_CELL = 8;
/** A number's exact values take as much memory as two words, and its answers one more. */
const WORDS_PER_NUMBER = 3;

export interface Task {
  blocks: readonly Block[];
  batch: Batch;
  audiences: readonly FilterFor[];
  signal?: AbortSignal;
}

/** A tally for each audience, made on as many threads as it is worth. */
export async function tallyAll(task: Task): Promise<Tally[]> {
  const job = await jobOf(task);
  const work = workOf(job);
  if (work > LIGHT_WORK) {
    return withThreads((busy) => (busy && work < HEAVY_WORK ? onThread(task) : onThreads(task)));
  }
  const helped = work > SLIGHT_WORK && job.blocks.length > 2 && hasIdleThread();
  const sheets = await (helped ? withThreads(() => fillWithHelper(job, task.signal)) : fillHere(job, task.signal));
  return sheets.map((sheet) => tallyOf(sheet, task.batch));
}

async function jobOf({ blocks, batch, audiences, signal }: Task): Promise<Job<OpenSlice>> {
  const filtersFor = oncePer((layout: Layout) => audiences.map((filterFor) => filterFor(layout)));
  // Plans take a millisecond or so for each new layout, which adds up where every slice has its own.
  const planned = await inTurns(
    blocks,
    ({ slices, layout, column }) => ({ slices, column, plan: batch.planFor(layout), filters: filtersFor(layout) }),
    signal,
  );
  return { rows: batch.rows, audiences: audiences.length, blocks: planned };
}

function workOf({ rows, blocks }: Job<OpenSlice>): number {
  let work = 0;
  for (const { slices, plan, filters } of blocks) {
    for (const filter of filters) {
      const answers = typeof filter === "boolean" ? 0 : readsOf(filter) / 4 + plan.words.length;
      const words = answers + WORDS_PER_NUMBER * plan.numbers.length;
      for (const { sections } of slices) work += words * sections.respondents + rows;
      work += rows * WORK_PER_CELL;
    }
  }
  return work;
}

async function fillHere(job: Job<OpenSlice>, signal?: AbortSignal): Promise<Sheet[]> {
  const { sheets, steps } = stepsOf(job);
  await inTurns(steps, (step) => step(), signal);
  return sheets;
}

/** Each block gets a column to itself, so that the sums are then made in the same order as without help. */
async function fillWithHelper(job: Job<OpenSlice>, signal?: AbortSignal): Promise<Sheet[]> {
  const cut = Math.round(job.blocks.length * HELPER_SHARE);
  const part = (from: number, to?: number): Job<OpenSlice> => ({
    ...job,
    blocks: job.blocks.slice(from, to).map((block, column) => ({ ...block, column })),
  });
  const [there, here] = await Promise.all([
    fillOnThread(part(0, cut), signal),
    // The helper's part has to be sent before this thread gets busy.
    setImmediate().then(() => fillHere(part(cut), signal)),
  ]);
  const targets = job.blocks.map(({ column }) => column);
  return there.map((sheet, audience) => merged([sheet, here[audience]!], job.rows, targets));
}

async function onThread(task: Task): Promise<Tally[]> {
  const sheets = await fillOnThread(await jobOf(task), task.signal);
  return sheets.map((sheet) => tallyOf(sheet, task.batch));
}

/** Many audiences are dealt out in turn, since neighbours tend to be of a size. A few share out their questions. */
async function onThreads(task: Task): Promise<Tally[]> {
  const { audiences, batch } = task;
  if (audiences.length >= 2 * THREADS) {
    const hands = Array.from({ length: THREADS }, (_, thread) => audiences.filter((_, at) => at % THREADS === thread));
    const dealt = await Promise.all(hands.map((hand) => onThread({ ...task, audiences: hand })));
    return audiences.map((_, at) => dealt[at % THREADS]![Math.floor(at / THREADS)]!);
  }
  const shares = await Promise.all(batch.shares().map((share) => onThread({ ...task, batch: share })));
  return audiences.map((_, at) => ({
    audience: shares[0]![at]!.audience,
    questions: shares.flatMap((share) => share[at]!.questions),
    numbers: shares.flatMap((share) => share[at]!.numbers),
  }));
}
