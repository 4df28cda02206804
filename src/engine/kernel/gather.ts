// These loops wait on memory, and the fewer instructions they take, the more reads are under way at once. Hence
// the `| 0` and the `& 0xffff`, which spare checks for overflow.
import type { Sections } from "../packing/sections.js";
import { STRIP_STEP, WORDS_AT_ONCE, type Workspace } from "./workspace.js";

/** The members of one slice in one chunk: a stretch of the workspace's `rows`, and where in the chunk it starts. */
export interface Piece {
  slice: Sections;
  from: number;
  to: number;
  at: number;
}

export function gatherWeights({ rows, weights: gathered }: Workspace, pieces: readonly Piece[]): void {
  for (const { slice, from, to, at } of pieces) {
    const { weights } = slice;
    for (let member = from, next = at; member < to; member++) gathered[next++] = weights[rows[member]!]!;
  }
}

/** Copies the members' words from some of the wanted strips, from `next` on, and returns from how many. */
export function gatherWords(space: Workspace, pieces: readonly Piece[], wanted: Int32Array, next: number): number {
  const first = wanted[next]!;
  const left = wanted.length - next;
  if (left >= WORDS_AT_ONCE && wanted[next + WORDS_AT_ONCE - 1] === first + WORDS_AT_ONCE - 1) {
    for (const piece of pieces) gatherEight(space, piece, first);
    return WORDS_AT_ONCE;
  }
  const count = Math.min(left, 2);
  for (const piece of pieces) gatherTwo(space, piece, first, wanted[next + count - 1]!);
  return count;
}

function gatherTwo({ rows, words: gathered }: Workspace, piece: Piece, first: number, second: number): void {
  const { words, respondents } = piece.slice;
  const firstStart = (first * respondents) | 0;
  const secondStart = (second * respondents) | 0;
  const step = STRIP_STEP & 0xffff;
  for (let { from: member, to, at } = piece; member < to; member++, at++) {
    const row = rows[member]!;
    // Both are read before either is written, so that no read waits to learn that it is not overwritten.
    const a = words[(firstStart + row) | 0]!;
    const b = words[(secondStart + row) | 0]!;
    gathered[at] = a;
    gathered[(at + step) | 0] = b;
  }
}

/** From eight strips that follow one another. */
function gatherEight({ rows, words: gathered }: Workspace, piece: Piece, first: number): void {
  const { words } = piece.slice;
  const apart = piece.slice.respondents | 0;
  const start = (first * apart) | 0;
  const step = STRIP_STEP & 0xffff;
  for (let { from: member, to, at } = piece; member < to; member++, at++) {
    let place = (start + rows[member]!) | 0;
    const a = words[place]!;
    place = (place + apart) | 0;
    const b = words[place]!;
    place = (place + apart) | 0;
    const c = words[place]!;
    place = (place + apart) | 0;
    const d = words[place]!;
    place = (place + apart) | 0;
    const e = words[place]!;
    place = (place + apart) | 0;
    const f = words[place]!;
    place = (place + apart) | 0;
    const g = words[place]!;
    place = (place + apart) | 0;
    const h = words[place]!;
    gathered[at] = a;
    gathered[(at + step) | 0] = b;
    gathered[(at + 2 * step) | 0] = c;
    gathered[(at + 3 * step) | 0] = d;
    gathered[(at + 4 * step) | 0] = e;
    gathered[(at + 5 * step) | 0] = f;
    gathered[(at + 6 * step) | 0] = g;
    gathered[(at + 7 * step) | 0] = h;
  }
}
