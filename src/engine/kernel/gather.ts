// These loops wait on memory, and the fewer instructions they take, the more reads are under way at once. Hence
// the `| 0`, which spares a check for overflow.
import type { Sections } from "../packing/sections.js";
import { STRIP_STEP, WORDS_AT_ONCE, type Workspace } from "./workspace.js";

/** The members of one slice in one chunk: a stretch of the workspace's `rows`, and where in the chunk it starts. */
export interface Piece {
  slice: Sections;
  from: number;
  to: number;
  at: number;
}

export function gatherWeights({ rows, weights: gathered }: Workspace, { slice, from, to, at }: Piece): void {
  const { weights } = slice;
  for (let member = from; member < to; member++) gathered[at++] = weights[rows[member]!]!;
}

/** Copies the members' words into the workspace, from `WORDS_AT_ONCE` of the wanted strips or as many as are left. */
export function gatherWords(space: Workspace, piece: Piece, wanted: Int32Array, next: number): void {
  const left = wanted.length - next;
  if (left > WORDS_AT_ONCE / 2) gatherEight(space, piece, wanted, next);
  else for (let strip = 0; strip < left; strip++) gatherOne(space, piece, wanted[next + strip]!, strip * STRIP_STEP);
}

function gatherOne({ rows, words: gathered }: Workspace, piece: Piece, word: number, offset: number): void {
  const { words, respondents } = piece.slice;
  const start = (word * respondents) | 0;
  const { from, to } = piece;
  let at = (piece.at + offset) | 0;
  let member = from;
  // All are read before any is written, so that no read waits to learn that it is not overwritten.
  for (; member < to - 3; member = (member + 4) | 0, at = (at + 4) | 0) {
    const a = words[(start + rows[member]!) | 0]!;
    const b = words[(start + rows[(member + 1) | 0]!) | 0]!;
    const c = words[(start + rows[(member + 2) | 0]!) | 0]!;
    const d = words[(start + rows[(member + 3) | 0]!) | 0]!;
    gathered[at] = a;
    gathered[(at + 1) | 0] = b;
    gathered[(at + 2) | 0] = c;
    gathered[(at + 3) | 0] = d;
  }
  while (member < to) gathered[at++] = words[start + rows[member++]!]!;
}

/** Where fewer than eight are left, the last is read again. */
function gatherEight({ rows, words: gathered }: Workspace, piece: Piece, wanted: Int32Array, next: number): void {
  const { words, respondents } = piece.slice;
  const startOf = (strip: number): number => (wanted[Math.min(next + strip, wanted.length - 1)]! * respondents) | 0;
  const startA = startOf(0);
  const startB = startOf(1);
  const startC = startOf(2);
  const startD = startOf(3);
  const startE = startOf(4);
  const startF = startOf(5);
  const startG = startOf(6);
  const startH = startOf(7);
  for (let { from: member, to, at } = piece; member < to; member++, at++) {
    const row = rows[member]!;
    const a = words[(startA + row) | 0]!;
    const b = words[(startB + row) | 0]!;
    const c = words[(startC + row) | 0]!;
    const d = words[(startD + row) | 0]!;
    const e = words[(startE + row) | 0]!;
    const f = words[(startF + row) | 0]!;
    const g = words[(startG + row) | 0]!;
    const h = words[(startH + row) | 0]!;
    gathered[at] = a;
    gathered[(at + STRIP_STEP) | 0] = b;
    gathered[(at + 2 * STRIP_STEP) | 0] = c;
    gathered[(at + 3 * STRIP_STEP) | 0] = d;
    gathered[(at + 4 * STRIP_STEP) | 0] = e;
    gathered[(at + 5 * STRIP_STEP) | 0] = f;
    gathered[(at + 6 * STRIP_STEP) | 0] = g;
    gathered[(at + 7 * STRIP_STEP) | 0] = h;
  }
}
