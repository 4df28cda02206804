import { setImmediate } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Question } from "../../survey/question.js";
import type { Selection, Tally } from "../engine.js";
import type { OpenSlice } from "../open-slices.js";
import { type Filter, readsOf } from "../select/filter.js";
import { inTurns } from "../turns.js";
import { type Batch, batcher } from "./batch.js";
import { fillOnThread, hasIdleThread, THREADS, withThreads } from "./pool.js";
import { type Sheet, sheetWriter, sideBySide, tallyOf } from "./sheet.js";
import { tallySlice } from "./tally-slice.js";

/** An open slice, and whom to count in it. */
export interface Filtered extends OpenSlice {
  filter: Filter;
}

type Call = Pick<Selection, "signal" | "loan">;
type Tallier = (slices: readonly Filtered[], questions: readonly Question[], call: Call) => Promise<Tally>;

/** Work, in words read, that is done sooner here than any of it could be sent to a thread. */
const SLIGHT_WORK = 1_000_000;
/** Up to this takes a few milliseconds. It never waits for a thread, but an idle one takes some of its slices. */
const LIGHT_WORK = 5_000_000;
/** Each share selects and weighs the audience again, so less than this is divided only among threads that are idle. */
const HEAVY_WORK = 100_000_000;
/** Under half, since the thread starts later and has its slices to open. */
const HELPER_SHARE = 0.47;
/** Writing a cell takes about as long as reading this many words. */
const WORK_PER_CELL = 8;

/** Everyone's sums are stored in each slice, but laying them out side by side takes time, so recent ones are kept. */
const BASELINE_BYTES = 32 * 2 ** 20;
/** What one question's five typed arrays take, apart from their contents. */
const VIEWS_BYTES = 600;

export function createTallier(): Tallier {
  const batchOf = batcher(THREADS);
  const baselines = new LRUCache<string, Tally>({ maxSize: BASELINE_BYTES });
  return async (slices, questions, { signal, loan }) => {
    const batch = batchOf(questions);
    if (slices.some(({ filter }) => filter !== true)) return count(slices, batch, { signal, loan });
    const key = `${slices.map(({ id }) => id)} ${batch.key}`;
    const baseline = baselines.get(key) ?? (await count(slices, batch, { signal }));
    baselines.set(key, baseline, { size: batch.rows * slices.length * 8 + (questions.length + 1) * VIEWS_BYTES });
    return { audience: baseline.audience, questions: [...baseline.questions] };
  };
}

async function count(slices: readonly Filtered[], batch: Batch, { signal, loan }: Call): Promise<Tally> {
  // Plans take a millisecond or so for each new layout, which adds up where every slice has its own.
  const works = await inTurns(slices, (slice) => workOf(slice, batch), signal);
  const work = works.reduce((sum, part) => sum + part, 0);
  if (work <= LIGHT_WORK) {
    const helped = work > SLIGHT_WORK && slices.length > 2 && hasIdleThread();
    const sheet = helped ? withThreads(() => fillWithHelper(slices, batch, signal)) : fillHere(slices, batch, signal);
    return tallyOf(await sheet, batch.questions);
  }
  const parts = await withThreads((busy) => {
    const shares = busy && work < HEAVY_WORK ? [batch] : batch.shares();
    return Promise.all(shares.map((share) => countOnThread(slices, share, { signal, loan })));
  });
  return { audience: parts[0]!.audience, questions: parts.flatMap((part) => part.questions) };
}

function workOf({ sections, layout, filter }: Filtered, batch: Batch): number {
  const words = typeof filter === "boolean" ? 0 : readsOf(filter) / 4 + batch.planFor(layout).words.length;
  return words * sections.respondents + batch.rows * WORK_PER_CELL;
}

async function fillHere(slices: readonly Filtered[], batch: Batch, signal?: AbortSignal): Promise<Sheet> {
  const { sheet, add } = sheetWriter(batch.rows, slices.length);
  const fill = ({ id, sections, layout, filter }: Filtered): void =>
    add((column) => tallySlice(sections, { sliceId: id, filter, plan: batch.planFor(layout) }, column));
  await inTurns(slices, fill, signal);
  return sheet;
}

async function fillThere(slices: readonly Filtered[], batch: Batch, signal?: AbortSignal): Promise<Sheet> {
  const tasks = await inTurns(
    slices,
    ({ id, packed, layout, filter }) => ({ packed, task: { sliceId: id, filter, plan: batch.planFor(layout) } }),
    signal,
  );
  return fillOnThread({ rows: batch.rows, slices: tasks }, signal);
}

async function fillWithHelper(slices: readonly Filtered[], batch: Batch, signal?: AbortSignal): Promise<Sheet> {
  const cut = Math.round(slices.length * HELPER_SHARE);
  const [there, here] = await Promise.all([
    fillThere(slices.slice(0, cut), batch, signal),
    // The helper's part has to be sent before this thread gets busy.
    setImmediate().then(() => fillHere(slices.slice(cut), batch, signal)),
  ]);
  return sideBySide(there, here, batch.rows);
}

async function countOnThread(slices: readonly Filtered[], batch: Batch, { signal, loan }: Call): Promise<Tally> {
  const sheet = await fillThere(slices, batch, signal);
  loan?.add(sheet.cells.buffer);
  return tallyOf(sheet, batch.questions);
}
