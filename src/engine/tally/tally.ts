import { setImmediate } from "node:timers/promises";
import { sumOf } from "../../stats/weights.js";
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
/** Up to so many cells, putting threads' sheets side by side costs less than their each selecting every audience. */
const FEW_CELLS = 100_000;
/** Writing a cell takes about as long as reading this many words. */
const WORK_PER_CELL = 8;
/** A number's exact values take as much memory as two words, and its answers one more. */
const WORDS_PER_NUMBER = 3;

type Filler = (job: Job<OpenSlice>) => Promise<Sheet[]>;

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
  const { batch, signal } = task;
  const here: Filler = (part) => fillHere(part, signal);
  const there: Filler = (part) => fillOnThread(part, signal);
  const tallies = async (sheets: Promise<Sheet[]>): Promise<Tally[]> =>
    (await sheets).map((sheet) => tallyOf(sheet, batch));
  if (work <= LIGHT_WORK) {
    if (work <= SLIGHT_WORK || !hasIdleThread() || !dividesByBlock(job)) return tallies(here(job));
    // The helper's part has to be sent before this thread gets busy.
    const later: Filler = (part) => setImmediate().then(() => here(part));
    return withThreads(() => tallies(fillInParts(job, [there, later], [HELPER_SHARE, 1 - HELPER_SHARE])));
  }
  return withThreads((busy) => {
    if (busy && work < HEAVY_WORK) return tallies(there(job));
    if (!dividesByBlock(job)) return divideOtherwise(task);
    return tallies(fillInParts(job, Array(THREADS).fill(there), Array(THREADS).fill(1 / THREADS)));
  });
}

async function jobOf({ blocks, batch, audiences, signal }: Task): Promise<Job<OpenSlice>> {
  const filtersFor = oncePer((layout: Layout) => audiences.map((filterFor) => filterFor(layout)));
  // Plans take a millisecond or so for each new layout, which adds up where every slice has its own.
  const planned = await inTurns(
    blocks,
    ({ slices, layout, column, respondents }) => ({
      slices,
      column,
      respondents,
      plan: batch.planFor(layout),
      filters: filtersFor(layout),
    }),
    signal,
  );
  return { rows: batch.rows, audiences: audiences.length, blocks: planned };
}

function workOf({ rows, blocks }: Job<OpenSlice>): number {
  let work = 0;
  for (const { slices, plan, filters, respondents } of blocks) {
    for (const filter of filters) {
      const answers = typeof filter === "boolean" ? 0 : readsOf(filter) / 4 + plan.words.length;
      const words = answers + WORDS_PER_NUMBER * plan.numbers.length;
      work += words * respondents + rows * (slices.length + WORK_PER_CELL);
    }
  }
  return work;
}

async function fillHere(job: Job<OpenSlice>, signal?: AbortSignal): Promise<Sheet[]> {
  const { sheets, steps } = stepsOf(job);
  await inTurns(steps, (step) => step(), signal);
  return sheets;
}

function dividesByBlock({ rows, audiences, blocks }: Job<OpenSlice>): boolean {
  return blocks.length >= 2 * THREADS && rows * audiences * blocks.length <= FEW_CELLS;
}

/** Each block gets a column to itself, so that the sums are then made in the same order as by one thread. */
async function fillInParts(job: Job<OpenSlice>, fillers: Filler[], shares: number[]): Promise<Sheet[]> {
  const left = [...job.blocks];
  const respondents = sumOf(left.map((block) => block.respondents));
  const filling = fillers.map((fill, part) => {
    const blocks: typeof left = [];
    let room = part < fillers.length - 1 ? shares[part]! * respondents : Number.POSITIVE_INFINITY;
    while (left.length && left[0]!.respondents / 2 <= room) {
      room -= left[0]!.respondents;
      blocks.push({ ...left.shift()!, column: blocks.length });
    }
    return fill({ ...job, blocks });
  });
  const parts = await Promise.all(filling);
  const targets = Int32Array.from(job.blocks, ({ column }) => column);
  return parts[0]!.map((_, audience) =>
    merged(
      parts.map((sheets) => sheets[audience]!),
      job.rows,
      targets,
    ),
  );
}

async function onThread(task: Task): Promise<Tally[]> {
  const sheets = await fillOnThread(await jobOf(task), task.signal);
  return sheets.map((sheet) => tallyOf(sheet, task.batch));
}

/** Many audiences are dealt out in turn, since neighbours tend to be of a size. A few share out their questions. */
async function divideOtherwise(task: Task): Promise<Tally[]> {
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
