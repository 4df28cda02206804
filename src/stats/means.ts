import jStat from "jstat";
import { effectiveBase } from "./kish.js";
import type { Test } from "./proportions.js";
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
