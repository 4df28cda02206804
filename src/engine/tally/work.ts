import type { OpenSlice } from "../open-slices.js";
import { readsOf } from "../select/filter.js";
import type { Job } from "./job.js";

/** Writing a cell takes about as long as reading this many words. */
const WORK_PER_CELL = 8;
/** A number's exact values take as much memory as two words, and its answers one more. */
const WORDS_PER_NUMBER = 3;

/** In words read: a job's work, and the most of it that cannot be interrupted. */
export function workOf({ rows, blocks }: Job<OpenSlice>): { work: number; longestStep: number } {
  let work = 0;
  let longestStep = 0;
  for (const { slices, recipe, respondents } of blocks) {
    const { plan, filters } = recipe;
    for (const filter of filters) {
      const answers = typeof filter === "boolean" ? 0 : readsOf(filter) / 4 + plan.words.length;
      const words = answers + WORDS_PER_NUMBER * plan.numbers.length;
      const step = words * respondents + rows * (slices.length + WORK_PER_CELL);
      work += step;
      longestStep = Math.max(longestStep, step);
    }
  }
  return { work, longestStep };
}
