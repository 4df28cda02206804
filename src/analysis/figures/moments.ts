import type { Moments } from "../../engine/engine.js";
import {
  estimateMean,
  type MeanContrast,
  type MeanEstimate,
  type MeanGroup,
  testMeans,
  testMeansWithinStrata,
} from "../../stats/means.js";
import type { Testable } from "./figure.js";
import { hasStrata, type Pool, pooledTotal, pooledWeight, type Total } from "./pool.js";

export interface PooledMoments extends Total {
  sum: number;
  sumOfSquares: number;
}

/** One audience's pooled moments, with those by slice that they came from. */
export interface MeanCell {
  pool: Pool;
  pooled: PooledMoments;
  bySlice: Moments;
}

export function pooledMoments(pool: Pool, moments: Moments): PooledMoments {
  const { count, weight, weightSquared } = pooledTotal(pool, moments);
  const sumOfSquares = pooledWeight(pool, moments.sumOfSquares);
  return { count, weight, weightSquared, sum: pooledWeight(pool, moments.sum), sumOfSquares };
}

export function estimate({ weight, weightSquared, sum, sumOfSquares }: PooledMoments): MeanEstimate {
  return estimateMean(weight, weightSquared, sum, sumOfSquares);
}

export function without(whole: PooledMoments, part: PooledMoments): PooledMoments {
  return {
    count: whole.count - part.count,
    weight: whole.weight - part.weight,
    weightSquared: whole.weightSquared - part.weightSquared,
    sum: whole.sum - part.sum,
    sumOfSquares: whole.sumOfSquares - part.sumOfSquares,
  };
}

function groupOf(moments: PooledMoments): MeanGroup | undefined {
  if (!moments.count || moments.weight <= 0 || moments.weightSquared <= 0) return undefined;
  const { mean, variance, effectiveBase } = estimate(moments);
  return { mean, variance, effectiveBase, weight: moments.weight };
}

/** Where one audience lies within the other, it is set against the rest of it. Undefined where a side is empty. */
function contrastOf(first: PooledMoments, second: PooledMoments, both?: PooledMoments): MeanContrast | undefined {
  const shared = both && groupOf(both);
  const onlyFirst = groupOf(shared ? without(first, both) : first);
  const onlySecond = groupOf(shared ? without(second, both) : second);
  if (onlyFirst && onlySecond) return { onlyFirst, onlySecond, both: shared };
  if (!shared || !(onlyFirst ?? onlySecond)) return undefined;
  return { onlyFirst: onlyFirst ?? shared, onlySecond: onlySecond ?? shared };
}

function inSlice(
  { bySlice: { count, weight, weightSquared, sum, sumOfSquares } }: MeanCell,
  at: number,
): PooledMoments {
  return {
    count: count[at]!,
    weight: weight[at]!,
    weightSquared: weightSquared[at]!,
    sum: sum[at]!,
    sumOfSquares: sumOfSquares[at]!,
  };
}

/** Two audiences' means, given those who are in both. */
export function meanDifference(first: MeanCell, second: MeanCell, both?: MeanCell): Testable {
  return {
    overall() {
      const contrast = contrastOf(first.pooled, second.pooled, both?.pooled);
      const { statistic, p } = contrast ? testMeans(contrast) : { statistic: 0, p: 1 };
      return { statistic, p, smallestExpected: Number.POSITIVE_INFINITY };
    },
    withinSlices() {
      if (!hasStrata(first.pool)) return undefined;
      const strata: MeanContrast[] = [];
      for (const at of first.pool.positions) {
        const contrast = contrastOf(inSlice(first, at), inSlice(second, at), both && inSlice(both, at));
        if (contrast) strata.push(contrast);
      }
      return testMeansWithinStrata(strata);
    },
  };
}
