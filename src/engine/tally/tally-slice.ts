import { type Sums, sumWords } from "../kernel/kernel.js";
import { type Sections, SUMS_PER_SLOT } from "../packing/sections.js";
import type { Filter } from "../select/filter.js";
import { invert, sizeOf } from "../select/members.js";
import { select } from "../select/select.js";
import { NOT_STORED, type Plan } from "./plan.js";
import type { Sheet } from "./sheet.js";

/** The work for one column of a sheet. */
export interface SliceTask {
  sliceId: number;
  filter: Filter;
  plan: Plan;
}

/** Subtraction loses as many of a double's 53 bits as Σw² is greater than the least w². This leaves over half. */
const WIDEST_SUBTRACTION = 2 ** 25;

export function tallySlice(slice: Sections, { sliceId, filter, plan }: SliceTask, sheet: Sheet, column: number): void {
  const { respondents, summary, totals } = slice;
  const members = select(slice, sliceId, filter);
  const size = sizeOf(members);
  if (size === 0) return;
  let sums: Sums = { audience: [summary[0]!, summary[1]!, summary[2]!], bySlot: totals };
  if (size * 2 <= respondents || (size < respondents && summary[2]! > WIDEST_SUBTRACTION * summary[3]! ** 2)) {
    sums = sumWords(slice, members, plan, plan.words);
  } else if (size < respondents) {
    sums = subtract(sums, sumWords(slice, invert(members, respondents), plan, plan.words), plan);
  }
  writeColumn(sheet, column, sums, plan.steps);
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
function writeColumn({ cells, columns }: Sheet, column: number, { audience, bySlot }: Sums, steps: Int32Array): void {
  const [members, membersWeight, membersSquared] = audience;
  for (let row = 0; row < SUMS_PER_SLOT; row++) cells[row * columns + column] = audience[row]!;
  let cell = SUMS_PER_SLOT * columns + column;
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
    if (count === members) weight = membersWeight;
    cells[cell] = count;
    cells[cell + columns] = weight;
    cells[cell + 2 * columns] = count === members ? membersSquared : squared;
    cell += SUMS_PER_SLOT * columns;

    const answers = steps[step++]!;
    const toWeights = answers * columns;
    for (let left = answers; left > 0; left--, cell += columns) {
      const slot = steps[step++]!;
      if (slot === NOT_STORED) continue;
      const gave = bySlot[slot * SUMS_PER_SLOT]!;
      cells[cell] = gave;
      cells[cell + toWeights] = gave === count ? weight : bySlot[slot * SUMS_PER_SLOT + 1]!;
    }
    cell += toWeights;
  }
}
