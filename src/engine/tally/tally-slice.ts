import { type Sums, sumWords } from "../kernel/kernel.js";
import { type Sections, SUMS_PER_SLOT } from "../packing/sections.js";
import type { Filter } from "../select/filter.js";
import { invert, type Members, sizeOf } from "../select/members.js";
import { select } from "../select/select.js";
import type { Plan } from "./plan.js";

/** The work for one column of a sheet. */
export interface SliceTask {
  sliceId: number;
  filter: Filter;
  plan: Plan;
}

/** Subtraction loses precision as Σw² outgrows the least w². This leaves seven digits at the very worst. */
const WIDEST_SUBTRACTION = 2 ** 28;

/** Fills a column, in the order of a sheet's rows. */
export function tallySlice(slice: Sections, { sliceId, filter, plan }: SliceTask, column: Float64Array): void {
  const members = select(slice, sliceId, filter);
  const size = sizeOf(members);
  if (size === 0) column.fill(0);
  else writeColumn(column, sumsOf(slice, members, size, plan), plan.steps);
}

function sumsOf(slice: Sections, members: Members, size: number, plan: Plan): Sums {
  const { respondents, summary, totals } = slice;
  const whole: Sums = { audience: [summary[0]!, summary[1]!, summary[2]!], bySlot: totals };
  if (size === respondents) return whole;
  const leastWeight = summary[SUMS_PER_SLOT]!;
  const subtractable = size * 2 > respondents && whole.audience[2] <= WIDEST_SUBTRACTION * leastWeight ** 2;
  if (!subtractable) return sumWords(slice, members, plan);
  return subtract(whole, sumWords(slice, invert(members, respondents), plan), plan);
}

/** A large audience is everyone less the rest. Where nobody is left, no rounding error is left either. */
function subtract(whole: Sums, { audience, bySlot }: Sums, { words, firstSlots }: Plan): Sums {
  const totals = whole.bySlot;
  for (const word of words) {
    const end = firstSlots[word + 1]! * SUMS_PER_SLOT;
    for (let at = firstSlots[word]! * SUMS_PER_SLOT; at < end; at += SUMS_PER_SLOT) {
      const count = totals[at]! - bySlot[at]!;
      bySlot[at] = count;
      bySlot[at + 1] = count && totals[at + 1]! - bySlot[at + 1]!;
      bySlot[at + 2] = count && totals[at + 2]! - bySlot[at + 2]!;
    }
  }
  const [count, weight, squared] = whole.audience;
  return { audience: [count - audience[0], weight - audience[1], squared - audience[2]], bySlot };
}

/** Sums over the same people are made equal to the last bit, so that a share of 100% is exactly 1. */
function writeColumn(column: Float64Array, { audience, bySlot }: Sums, steps: Int32Array): void {
  column.set(audience);
  const members = column[0]!;
  let row = SUMS_PER_SLOT;
  for (let step = 0; step < steps.length; ) {
    let count = 0;
    let weight = 0;
    let squared = 0;
    for (let left = steps[step++]!; left > 0; left--) {
      const at = steps[step++]! * SUMS_PER_SLOT;
      count += bySlot[at]!;
      weight += bySlot[at + 1]!;
      squared += bySlot[at + 2]!;
    }
    if (count === members) {
      weight = column[1]!;
      squared = column[2]!;
    }
    column[row++] = count;
    column[row++] = weight;
    column[row++] = squared;

    const answers = steps[step++]!;
    for (const end = row + answers; row < end; row++) {
      const at = steps[step++]! * SUMS_PER_SLOT;
      const gave = at < 0 ? 0 : bySlot[at]!;
      column[row] = gave;
      column[row + answers] = at < 0 ? 0 : gave === count ? weight : bySlot[at + 1]!;
    }
    row += answers;
  }
}
