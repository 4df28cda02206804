import { SUMS_PER_SLOT } from "../packing/sections.js";
import { COMPILED_KERNEL } from "./compiled.js";

/** What assembly/kernel.ts exports. */
interface Loops {
  memory: { buffer: ArrayBuffer; grow(pages: number): number };
  firstFreeByte(): number;
  matchNibbles(words: number, count: number, shift: number, values: number, bits: number): void;
  matchValues(values: number, count: number, least: number, most: number, bits: number): void;
  listRows(bits: number, blocks: number, rows: number): number;
  weigh(weights: number, count: number, codePairs: number, tickPairs: number, slot: number): void;
  sumCodes(words: number, count: number, pairs: number, bytes: number, choices: number, slots: number): void;
  sumTicks(words: number, count: number, pairs: number, bytes: number, slots: number): void;
}

// Node's types leave WebAssembly to the DOM's.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Loops };
};

/** The loops and their buffers. Packed data stays outside, so WebAssembly's 4 GB is no limit on a dataset. */
export interface Workspace {
  loops: Loops;
  bytes: Buffer;
  audience: Float64Array;
  slots: Float64Array;
  bits: Int32Array;
  rows: Int32Array;
  words: Int32Array;
  numbers: Float64Array;
  codePairs: number;
  tickPairs: number;
}

/** Memory serves several strips at once in little more time than one. */
export const WORDS_AT_ONCE = 4;

const PAGE_BYTES = 65_536;
const PAIR_BYTES = 16;
/** Buffers grow in steps that are whole cache lines, and leave room for loops that run past the last respondent. */
const STEP = 1024;

/** Gives a workspace with room for so many respondents and slots. Asking for more room voids earlier workspaces. */
export function createWorkspace(): (respondents: number, slots: number) => Workspace {
  const loops = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(COMPILED_KERNEL, "base64"))).exports;
  const roomFor = (needed: number): number => (Math.floor(needed / STEP) + 2) * STEP;
  let room = { respondents: 0, slots: 0 };
  let workspace: Workspace | undefined;
  return (respondents, slots) => {
    if (!workspace || respondents > room.respondents || slots > room.slots) {
      room = { respondents: Math.max(respondents, room.respondents), slots: Math.max(slots, room.slots) };
      workspace = layOut(loops, roomFor(room.respondents), roomFor(room.slots));
    }
    return workspace;
  };
}

function layOut(loops: Loops, respondents: number, slots: number): Workspace {
  let end = loops.firstFreeByte();
  const take = (bytes: number): number => {
    end += bytes;
    return end - bytes;
  };
  const at = {
    audience: take(64),
    slots: take(slots * SUMS_PER_SLOT * 8),
    bits: take(respondents / 8),
    rows: take(respondents * 4),
    words: take(respondents * 4 * WORDS_AT_ONCE),
    numbers: take(respondents * 8),
    codePairs: take(respondents * PAIR_BYTES),
    tickPairs: take(respondents * PAIR_BYTES),
  };
  loops.memory.grow(Math.max(0, Math.ceil((end - loops.memory.buffer.byteLength) / PAGE_BYTES)));
  const { buffer } = loops.memory;
  return {
    loops,
    bytes: Buffer.from(buffer),
    audience: new Float64Array(buffer, at.audience, SUMS_PER_SLOT),
    slots: new Float64Array(buffer, at.slots, slots * SUMS_PER_SLOT),
    bits: new Int32Array(buffer, at.bits, respondents / 32),
    rows: new Int32Array(buffer, at.rows, respondents),
    words: new Int32Array(buffer, at.words, respondents * WORDS_AT_ONCE),
    numbers: new Float64Array(buffer, at.numbers, respondents),
    codePairs: at.codePairs,
    tickPairs: at.tickPairs,
  };
}
