import type { Sections } from "../packing/sections.js";
import type { Filter } from "../select/filter.js";
import type { Plan } from "./plan.js";
import { type Sheet, sheetWriter } from "./sheet.js";
import { tallyBlock } from "./tally-block.js";

/** A sheet to fill for each of some audiences. */
export interface Job<Slice> {
  rows: number;
  audiences: number;
  blocks: { slices: Slice[]; plan: Plan; filters: Filter[]; column: number; respondents: number }[];
}

/** The sheets, and the steps that fill them. Every audience takes its turn at a block while that is in the cache. */
export function stepsOf({ rows, audiences, blocks }: Job<{ id: number; sections: Sections }>): {
  sheets: Sheet[];
  steps: (() => void)[];
} {
  const targets = Int32Array.from(blocks, ({ column }) => column);
  const writers = Array.from({ length: audiences }, () => sheetWriter(rows, targets));
  const steps: (() => void)[] = [];
  for (const { slices, plan, filters } of blocks) {
    for (const [audience, { add }] of writers.entries()) {
      steps.push(() => add((column) => tallyBlock(slices, filters[audience]!, plan, column)));
    }
  }
  return { sheets: writers.map(({ sheet }) => sheet), steps };
}
