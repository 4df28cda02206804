import type { Sections } from "../packing/sections.js";
import { type Filter, repeatedIn } from "../select/filter.js";
import { Selector } from "../select/select.js";
import type { Plan } from "./plan.js";
import { type Sheet, sheetWriter } from "./sheet.js";
import { tallyBlock } from "./tally-block.js";

/** What to count in the slices of one layout. */
export interface Recipe {
  plan: Plan;
  /** For each audience. */
  filters: Filter[];
  repeated: Set<Filter>;
}

export function recipeOf(plan: Plan, filters: Filter[]): Recipe {
  const answered = plan.numbers.map((number) => number.answered);
  return { plan, filters, repeated: repeatedIn(filters.flatMap((filter) => [filter, ...answered])) };
}

/** A sheet to fill for each of some audiences. */
export interface Job<Slice> {
  rows: number;
  audiences: number;
  blocks: { slices: Slice[]; recipe: Recipe; column: number; respondents: number }[];
}

/** The sheets, and the steps that fill them in order. Every audience takes its turn at a block while that is in the cache. */
export function stepsOf({ rows, audiences, blocks }: Job<{ id: number; sections: Sections }>): {
  sheets: Sheet[];
  steps: (() => void)[];
} {
  const targets = Int32Array.from(blocks, ({ column }) => column);
  const writers = Array.from({ length: audiences }, () => sheetWriter(rows, targets));
  let selectors: Selector[] = [];
  const steps: (() => void)[] = [];
  for (const { slices, recipe } of blocks) {
    const { plan, filters, repeated } = recipe;
    for (const [audience, { add }] of writers.entries()) {
      steps.push(() => {
        if (!audience) selectors = slices.map(({ id, sections }) => new Selector(sections, id, repeated));
        add((column) => tallyBlock(selectors, filters[audience]!, plan, column));
      });
    }
  }
  return { sheets: writers.map(({ sheet }) => sheet), steps };
}
