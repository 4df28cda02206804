import { lazy } from "../../survey/once-per.js";
import type { Shape } from "../packing/layout.js";
import { type Sections, SUMS_PER_SLOT } from "../packing/sections.js";
import { type Members, trim, unfilled } from "../select/members.js";
import { createWorkspace, WORDS_AT_ONCE, type Workspace } from "./workspace.js";

export interface Sums {
  audience: [count: number, weight: number, weightSquared: number];
  /** Set for the slots of the bytes that were asked for, until this thread next calls the kernel. */
  bySlot: Float64Array;
}

/** Which parts of a layout to sum. */
export interface Wanted extends Shape {
  words: Int32Array;
  /** For each of `words`, a bit for each of its bytes that is needed. */
  bytes: Uint8Array;
}

/** Scratch memory for this thread. Nothing in it outlives a synchronous piece of work. */
const workspaceFor = lazy(createWorkspace);

/** Those whose nibble at `shift` is the position of a set bit of `values`. */
export function matchNibbles(strip: Int32Array, shift: number, values: number): Members {
  const space = workspaceFor()(strip.length, 0);
  copy(strip, space.bytes, space.words.byteOffset);
  space.loops.matchNibbles(space.words.byteOffset, strip.length, shift, values, space.bits.byteOffset);
  return matched(space, strip.length);
}

/** Those with a value from `least` to `most`, both included. */
export function matchValues(values: Float64Array, least: number, most: number): Members {
  const space = workspaceFor()(values.length, 0);
  copy(values, space.bytes, space.numbers.byteOffset);
  space.loops.matchValues(space.numbers.byteOffset, values.length, least, most, space.bits.byteOffset);
  return matched(space, values.length);
}

/** `set` and `copy` move shared memory a word or even a byte at a time, where `fill` is one `memcpy`. */
function copy({ buffer, byteOffset, byteLength }: ArrayBufferView, target: Buffer, at: number): void {
  if (byteLength) target.fill(new Uint8Array(buffer, byteOffset, byteLength), at, at + byteLength);
}

function matched({ bits }: Workspace, respondents: number): Members {
  const members = unfilled(respondents);
  members.set(bits.subarray(0, members.length));
  return trim(members, respondents);
}

/** The members' positions, until this thread next calls the kernel. */
export function rowsIn(members: Members): Int32Array {
  const space = workspaceFor()(members.length * 32, 0);
  return space.rows.subarray(0, listRows(space, members));
}

function listRows({ loops, bits, rows }: Workspace, members: Members): number {
  bits.set(members);
  bits[members.length] = 0;
  return loops.listRows(bits.byteOffset, Math.ceil(members.length / 2), rows.byteOffset);
}

/** The members' sums for every choice and option in some words. */
export function sumWords(slice: Sections, members: Members, { choices, firstSlots, words, bytes }: Wanted): Sums {
  const space = workspaceFor()(slice.respondents, firstSlots.at(-1)!);
  const { loops, rows, codePairs, tickPairs, slots, audience } = space;
  const count = listRows(space, members);
  gatherWeights(slice.weights, rows, count, space.numbers);
  loops.weigh(space.numbers.byteOffset, count, codePairs, tickPairs, audience.byteOffset);

  const firstGathered = space.words.byteOffset;
  const firstSlot = slots.byteOffset;
  for (let next = 0; next < words.length; next++) {
    if (next % WORDS_AT_ONCE === 0) gatherWords(slice, words, next, space, count);
    const word = words[next]!;
    const gathered = firstGathered + (next % WORDS_AT_ONCE) * count * Int32Array.BYTES_PER_ELEMENT;
    const target = firstSlot + firstSlots[word]! * SUMS_PER_SLOT * Float64Array.BYTES_PER_ELEMENT;
    if (word < choices.length) loops.sumCodes(gathered, count, codePairs, bytes[next]!, choices[word]!, target);
    else loops.sumTicks(gathered, count, tickPairs, bytes[next]!, target);
  }
  return { audience: [audience[0]!, audience[1]!, audience[2]!], bySlot: slots };
}

function gatherWeights(weights: Float64Array, rows: Int32Array, count: number, gathered: Float64Array): void {
  for (let member = 0; member < count; member++) gathered[member] = weights[rows[member]!]!;
}

/** Copies the members' next words into the workspace, one after another. */
function gatherWords(slice: Sections, wanted: Int32Array, next: number, space: Workspace, count: number): void {
  const { words, respondents } = slice;
  const { rows, words: gathered } = space;
  const first = wanted[next]! * respondents;
  const last = wanted.length - 1;
  if (next === last) {
    for (let member = 0; member < count; member++) gathered[member] = words[first + rows[member]!]!;
    return;
  }
  const second = wanted[next + 1]! * respondents;
  const third = wanted[Math.min(next + 2, last)]! * respondents;
  const fourth = wanted[Math.min(next + 3, last)]! * respondents;
  for (let member = 0; member < count; member++) {
    const row = rows[member]!;
    // All four are read before any is written, so that no read waits to learn that it is not overwritten.
    const a = words[first + row]!;
    const b = words[second + row]!;
    const c = words[third + row]!;
    const d = words[fourth + row]!;
    gathered[member] = a;
    gathered[member + count] = b;
    gathered[member + 2 * count] = c;
    gathered[member + 3 * count] = d;
  }
}
