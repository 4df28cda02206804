import { lazy } from "../../survey/once-per.js";
import { SUMS_PER_SLOT } from "../packing/sections.js";
import { COMPILED_KERNEL } from "./compiled.js";
import { KERNEL_BYTES, kernelOf } from "./instantiate.js";

/** What assembly/kernel.ts exports. */
interface Loops {
  matchNibbles(words: number, count: number, shift: number, values: number, bits: number): void;
  matchValues(values: number, count: number, least: number, most: number, bits: number): void;
  listRows(bits: number, blocks: number, rows: number): number;
  dot(first: number, second: number, length: number): number;
  weigh(weights: number, count: number, codePairs: number, tickPairs: number, slot: number): void;
  sumCodes(words: number, count: number, pairs: number, bytes: number, choices: number, slots: number): void;
  sumTicks(words: number, count: number, pairs: number, bytes: number, slots: number): void;
}

/** The loops and their buffers. Packed data stays outside, so WebAssembly's 4 GB is no limit on a dataset. */
export interface Workspace {
  loops: Loops;
  bytes: Buffer;
  audience: Float64Array;
  slots: Float64Array;
  bits: Int32Array;
  rows: Int32Array;
  /** Where a strip or a column of values is copied to be matched. */
  copied: number;
  /** A chunk's words, from `WORDS_AT_ONCE` strips that lie `STRIP_STEP` apart. */
  words: Int32Array;
  weights: Float64Array;
  codePairs: number;
  tickPairs: number;
}

/** Memory serves several strips at once in little more time than one. */
export const WORDS_AT_ONCE = 8;
/** Members are added up this many at a time, so that their weights and words stay in the processor's cache. */
export const CHUNK = 4096;
/** The loops read a little past the last member, and strips a power of two apart would share their cache sets. */
export const STRIP_STEP = CHUNK + 80;

const PAIR_BYTES = 16;
/** Pages that are never touched cost nothing. */
const LEAST_ROOM = 2 ** 17;
/** Loops run a little past the last respondent. */
const SLACK = 1024;

/**
 * This thread's workspace, with room for so many respondents and slots. Asking for more room voids earlier workspaces,
 * so nothing in one outlives a synchronous piece of work.
 */
export function workspaceFor(respondents: number, slots = 0): Workspace {
  return workspaces()(respondents, slots);
}

const kernel = lazy(() => kernelOf<Loops>(COMPILED_KERNEL));

const workspaces = lazy((): ((respondents: number, slots: number) => Workspace) => {
  let space = layOut(LEAST_ROOM, LEAST_ROOM);
  const roomFor = (needed: number, room: number): number => (needed + SLACK > room ? roomFor(needed, 2 * room) : room);
  return (respondents, slots) => {
    const [rows, known] = [space.rows.length, space.slots.length / SUMS_PER_SLOT];
    if (respondents + SLACK > rows || slots + SLACK > known) {
      space = layOut(roomFor(respondents, rows), roomFor(slots, known));
    }
    return space;
  };
});

/** In new memory. Growing the old would detach its buffer, and V8 would then check for that at every array access. */
function layOut(respondents: number, slots: number): Workspace {
  let end = KERNEL_BYTES;
  const take = (bytes: number): number => {
    end += bytes;
    return end - bytes;
  };
  const at = {
    audience: take(64),
    slots: take(slots * SUMS_PER_SLOT * 8),
    bits: take(respondents / 8),
    rows: take(respondents * 4),
    copied: take(respondents * 8),
    words: take(STRIP_STEP * 4 * WORDS_AT_ONCE),
    weights: take(STRIP_STEP * 8),
    codePairs: take(STRIP_STEP * PAIR_BYTES),
    tickPairs: take(STRIP_STEP * PAIR_BYTES),
  };
  const { loops, buffer } = kernel()(end);
  return {
    loops,
    bytes: Buffer.from(buffer),
    audience: new Float64Array(buffer, at.audience, SUMS_PER_SLOT),
    slots: new Float64Array(buffer, at.slots, slots * SUMS_PER_SLOT),
    bits: new Int32Array(buffer, at.bits, respondents / 32),
    rows: new Int32Array(buffer, at.rows, respondents),
    copied: at.copied,
    words: new Int32Array(buffer, at.words, STRIP_STEP * WORDS_AT_ONCE),
    weights: new Float64Array(buffer, at.weights, STRIP_STEP),
    codePairs: at.codePairs,
    tickPairs: at.tickPairs,
  };
}
