import type { QuestionTally, SliceSums } from "../../engine/engine.js";
import { effectiveBase } from "../../stats/kish.js";
import {
  type Contrast,
  type Group,
  NOBODY,
  type ProportionTest,
  Strata,
  type Test,
  testProportions,
  testSeparate,
} from "../../stats/proportions.js";
import { NO_ONE, type Pool, type Total } from "./pool.js";

/** One audience's pooled sums for one answer, with the sums by slice that they came from. */
export interface Cell {
  pool: Pool;
  /** The count and the weight of those who gave the answer. */
  count: number;
  weight: number;
  base: Total;
  baseBySlice: SliceSums;
  /** The question's weights by answer and slice, and the positions of its own answers: a net has several. */
  weightBySlice: Float64Array;
  answers: readonly number[];
}

export function cellOf(pool: Pool, sums: QuestionTally, answers: readonly number[], base: Total): Cell {
  const { positions, factors } = pool;
  const { count: counts, weight: weights } = sums;
  let count = 0;
  let weight = 0;
  for (const answer of answers) {
    const offset = answer * sums.base.count.length;
    for (let i = 0; i < positions.length; i++) {
      const at = offset + positions[i]!;
      count += counts[at]!;
      weight += factors[i]! * weights[at]!;
    }
  }
  return { pool, count, weight, base, baseBySlice: sums.base, weightBySlice: weights, answers };
}

/** All that a test needs of a cell. */
type Sums = Pick<Cell, "weight" | "base">;

const EMPTY: Sums = { weight: 0, base: NO_ONE };

/** Those in `whole` but not in `part`. Counts are exact, so they say when nobody is left. */
function remainder(whole: Sums, part: Sums): Group {
  const weight = whole.base.weight - part.base.weight;
  if (whole.base.count === part.base.count || weight <= 0) return NOBODY;
  const share = Math.min(1, Math.max(0, (whole.weight - part.weight) / weight));
  return { share, weight, effectiveBase: effectiveBase(weight, whole.base.weightSquared - part.base.weightSquared) };
}

/** Two audiences, given those who are in both. Where one lies within the other, it is set against the rest of it. */
export function contrastOf(first: Sums, second: Sums, both: Sums = EMPTY): Contrast {
  const onlyFirst = remainder(first, both);
  const onlySecond = remainder(second, both);
  const shared = both === EMPTY ? NOBODY : remainder(both, EMPTY);
  if (onlyFirst === NOBODY) return { onlyFirst: shared, onlySecond, both: NOBODY };
  if (onlySecond === NOBODY) return { onlyFirst, onlySecond: shared, both: NOBODY };
  return { onlyFirst, onlySecond, both: shared };
}

function shareOf(weight: number, whole: number): number {
  return Math.min(1, weight / whole);
}

/** Whether two audiences' pooled shares differ, given those who are in both. */
export function testOverall(first: Cell, second: Cell, both?: Cell): ProportionTest {
  if (both) return testProportions(contrastOf(first, second, both));
  return testSeparate(
    shareOf(first.weight, first.base.weight),
    effectiveBase(first.base.weight, first.base.weightSquared),
    shareOf(second.weight, second.base.weight),
    effectiveBase(second.base.weight, second.base.weightSquared),
  );
}

function weightIn({ weightBySlice, baseBySlice, answers }: Cell, position: number): number {
  const columns = baseBySlice.count.length;
  let weight = 0;
  for (let at = 0; at < answers.length; at++) weight += weightBySlice[answers[at]! * columns + position]!;
  return weight;
}

function inSlice(cell: Cell, position: number): Sums {
  const { count, weight, weightSquared } = cell.baseBySlice;
  const base = { count: count[position]!, weight: weight[position]!, weightSquared: weightSquared[position]! };
  return { weight: weightIn(cell, position), base };
}

/** The same within the slices of the pool. Cells of two pools are paired slice by slice, in order. */
export function testBySlice(first: Cell, second: Cell, both?: Cell): Test | undefined {
  const strata = new Strata();
  const { baseBySlice: a } = first;
  const { baseBySlice: b } = second;
  for (let at = 0; at < first.pool.positions.length; at++) {
    const own = first.pool.positions[at]!;
    const other = second.pool.positions[at]!;
    if (both) strata.add(contrastOf(inSlice(first, own), inSlice(second, other), inSlice(both, own)));
    else if (a.count[own] && b.count[other]) {
      strata.addSeparate(
        shareOf(weightIn(first, own), a.weight[own]!),
        effectiveBase(a.weight[own]!, a.weightSquared[own]!),
        shareOf(weightIn(second, other), b.weight[other]!),
        effectiveBase(b.weight[other]!, b.weightSquared[other]!),
      );
    }
  }
  return strata.test();
}
