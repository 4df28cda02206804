import type { OpenSlice } from "../open-slices.js";
import type { Layout } from "../packing/layout.js";
import { type Sections, SUMS_PER_SLOT } from "../packing/sections.js";

/** Slices of one layout that go to one column, and are added up as if they were one. */
export interface Block {
  slices: OpenSlice[];
  layout: Layout;
  column: number;
  respondents: number;
}

/** Enough that even a small audience repays folding its histograms, and few enough to stay in the cache for the next. */
const BLOCK_RESPONDENTS = 2 ** 17;

/** Subtraction loses precision as Σw² outgrows the least w². This leaves seven digits at the very worst. */
const WIDEST_SUBTRACTION = 2 ** 28;

/** Whether a large audience in these slices may be counted as everyone less the rest. */
export function isSubtractable(slices: readonly { sections: Sections }[]): boolean {
  let weightSquared = 0;
  let leastWeight = Number.POSITIVE_INFINITY;
  for (const { sections } of slices) {
    weightSquared += sections.summary[2]!;
    leastWeight = Math.min(leastWeight, sections.summary[SUMS_PER_SLOT]!);
  }
  return weightSquared <= WIDEST_SUBTRACTION * leastWeight ** 2;
}

/** Keeps the search for a block that has room short, where slices are tiny. */
const BLOCK_SLICES = 64;

function hasRoom({ slices, respondents }: Block, slice: OpenSlice): boolean {
  const fits = slices.length < BLOCK_SLICES && respondents + slice.sections.respondents <= BLOCK_RESPONDENTS;
  return fits && isSubtractable([...slices, slice]);
}

/** Blocks depend on neither the audience nor the threads, so sums are always made in the same order. */
export function blocksOf(slices: readonly OpenSlice[], columns?: readonly number[]): Block[] {
  const blocks: Block[] = [];
  const byColumn: Block[][] = [];
  for (const [position, slice] of slices.entries()) {
    const { layout, sections } = slice;
    const column = columns?.[position] ?? position;
    byColumn[column] ??= [];
    let block = byColumn[column].findLast((known) => known.layout === layout);
    if (!block || !hasRoom(block, slice)) {
      block = { slices: [], layout, column, respondents: 0 };
      blocks.push(block);
      byColumn[column].push(block);
    }
    block.slices.push(slice);
    block.respondents += sections.respondents;
  }
  return blocks;
}
