import type { QuestionTally, SliceSums } from "../../engine/engine.js";
import { effectiveBase } from "../../stats/kish.js";
import { type Contrast, type Group, NOBODY } from "../../stats/proportions.js";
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

function inSlice({ baseBySlice, weightBySlice, answers }: Cell, position: number): Sums {
  let weight = 0;
  const slices = baseBySlice.count.length;
  for (let at = 0; at < answers.length; at++) weight += weightBySlice[answers[at]! * slices + position]!;
  const base = {
    count: baseBySlice.count[position]!,
    weight: baseBySlice.weight[position]!,
    weightSquared: baseBySlice.weightSquared[position]!,
  };
  return { weight, base };
}

/** The same contrast in each slice of the pool. Cells of two pools are paired slice by slice, in order. */
export function* contrastsBySlice(first: Cell, second: Cell, both?: Cell): Iterable<Contrast> {
  for (let at = 0; at < first.pool.positions.length; at++) {
    const position = first.pool.positions[at]!;
    const other = inSlice(second, second.pool.positions[at]!);
    yield contrastOf(inSlice(first, position), other, both && inSlice(both, position));
  }
}
