import jStat from "jstat";
import { effectiveBase } from "./kish.js";
import { type Test, twoSided } from "./proportions.js";
import type { Interval } from "./wilson.js";

export interface MeanEstimate {
  mean: number;
  /** Of the values, with Bessel's correction on the effective base. */
  variance: number;
  effectiveBase: number;
}

/** From Σw, Σw², Σwx and Σwx². */
export function estimateMean(weight: number, weightSquared: number, sum: number, sumOfSquares: number): MeanEstimate {
  const base = effectiveBase(weight, weightSquared);
  const mean = sum / weight;
  const spread = Math.max(0, sumOfSquares / weight - mean * mean);
  return { mean, variance: base > 1 ? (spread * base) / (base - 1) : 0, effectiveBase: base };
}

/** Student's 95% interval. Undefined under two respondents, who show no spread. */
export function meanInterval({ mean, variance, effectiveBase: base }: MeanEstimate): Interval | undefined {
  if (base < 2) return undefined;
  const margin = jStat.studentt.inv(0.975, base - 1) * Math.sqrt(variance / base);
  return { low: mean - margin, high: mean + margin };
}

/** Welch's test of two separate groups' means, on effective bases. */
export function welch(first: MeanEstimate, second: MeanEstimate): Test {
  const a = first.variance / first.effectiveBase;
  const b = second.variance / second.effectiveBase;
  if (first.effectiveBase < 2 || second.effectiveBase < 2 || !(a + b)) return { statistic: 0, p: 1 };
  const freedom = (a + b) ** 2 / ((a * a) / (first.effectiveBase - 1) + (b * b) / (second.effectiveBase - 1));
  const statistic = (first.mean - second.mean) / Math.sqrt(a + b);
  return { statistic, p: 2 * jStat.studentt.cdf(-Math.abs(statistic), freedom) };
}

/** Some respondents' mean, and their summed weight. */
export interface MeanGroup extends MeanEstimate {
  weight: number;
}

/** Two audiences, as groups with nobody in common. `both` is absent where they do not overlap. */
export interface MeanContrast {
  onlyFirst: MeanGroup;
  onlySecond: MeanGroup;
  both?: MeanGroup;
}

/** If the means are equal, the variance of `gap` is `scale * spread`, where `spread` is that of all the values. */
function gapOf({ onlyFirst, onlySecond, both }: MeanContrast): Record<"gap" | "scale" | "spread", number> {
  const shared = both?.weight ?? 0;
  const first = onlyFirst.weight + shared;
  const second = onlySecond.weight + shared;
  const sums = { gap: 0, scale: 0, base: 0, sum: 0, squares: 0 };
  const add = ({ mean, variance, effectiveBase: n }: MeanGroup, pull: number): void => {
    // Measured from one of the means, so that large values lose no precision when squared.
    const from = mean - onlyFirst.mean;
    sums.gap += pull * from;
    sums.scale += (pull * pull) / n;
    sums.base += n;
    sums.sum += n * from;
    sums.squares += variance * (n - 1) + n * from * from;
  };
  add(onlyFirst, onlyFirst.weight / first);
  add(onlySecond, -onlySecond.weight / second);
  if (both) add(both, shared / first - shared / second);
  const { gap, scale, base, sum, squares } = sums;
  return { gap, scale, spread: (squares - (sum * sum) / base) / (base - 1) };
}

/** Welch's test, for audiences that may overlap: those in both largely cancel out of the gap and of its variance. */
function overlapWelch(contrast: MeanContrast): Test {
  const { onlyFirst, onlySecond, both } = contrast;
  if (!both) return welch(onlyFirst, onlySecond);
  const { gap, spread } = gapOf(contrast);
  const [first, second] = [onlyFirst.weight + both.weight, onlySecond.weight + both.weight];
  const firstMean = (onlyFirst.mean * onlyFirst.weight + both.mean * both.weight) / first;
  const common = firstMean - gap / 2;
  const part = ({ mean, variance, effectiveBase: n }: MeanGroup, pull: number): { variance: number; n: number } => ({
    // One respondent shows no spread, and borrows everyone's.
    variance: (pull * pull * (n < 2 ? spread : variance + (mean - common) ** 2)) / n,
    n: Math.max(2, n),
  });
  const parts = [
    part(onlyFirst, onlyFirst.weight / first),
    part(onlySecond, onlySecond.weight / second),
    part(both, both.weight / first - both.weight / second),
  ];
  const variance = parts.reduce((sum, each) => sum + each.variance, 0);
  if (!variance) return { statistic: 0, p: 1 };
  const freedom = variance ** 2 / parts.reduce((sum, each) => sum + each.variance ** 2 / (each.n - 1), 0);
  const statistic = gap / Math.sqrt(variance);
  return { statistic, p: 2 * jStat.studentt.cdf(-Math.abs(statistic), freedom) };
}

/**
 * Whether two audiences' means differ. The statistic is Welch's, and the p-value is the larger of its own and that with the
 * variance pooled. Where values are skewed, a small group that happens to miss the long tail has a low mean and a low
 * variance together, which Welch's test alone takes for a difference far more often than its level.
 */
export function testMeans(contrast: MeanContrast): Test {
  const { statistic, p } = overlapWelch(contrast);
  const { gap, scale, spread } = gapOf(contrast);
  return { statistic, p: statistic ? Math.max(p, twoSided(gap / Math.sqrt(scale * spread))) : 1 };
}

/** Whether two audiences' means differ within strata: Mantel's test of scores. Undefined where there is no stratum. */
export function testMeansWithinStrata(strata: readonly MeanContrast[]): Test | undefined {
  if (!strata.length) return undefined;
  let excess = 0;
  let variance = 0;
  for (const { gap, scale, spread } of strata.map(gapOf)) {
    excess += gap / scale;
    variance += spread / scale;
  }
  const statistic = variance > 0 ? excess / Math.sqrt(variance) : 0;
  return { statistic, p: twoSided(statistic) };
}
