import { sumOf } from "./weights.js";

/** One variable to be matched to known shares. */
export interface Margin {
  /** For each respondent, 1 + a position in `shares`. Those with 0 keep the weight that they have between them. */
  groups: ArrayLike<number>;
  /** In any unit. Each is above zero, and has a respondent. */
  shares: readonly number[];
}

/** Limits on a weight, as multiples of the mean weight. */
export interface Trim {
  min?: number;
  max?: number;
}

/** The group that is furthest from its target. */
export interface Gap {
  margin: number;
  group: number;
  target: number;
  reached: number;
}

const TOLERANCE = 1e-10;
const MOST_ROUNDS = 1000;

/**
 * Iterative proportional fitting. The weights keep their sum. Where the targets cannot all be met
 * within the limits, it returns the widest gap in place of weights.
 */
export function rake(
  start: Float64Array,
  margins: readonly Margin[],
  trim: Trim = {},
): { weights: Float64Array } | { gap: Gap } {
  const weights = start.slice();
  const total = sumOf(start);
  const mean = total / start.length;
  const [least, most] = [(trim.min ?? 0) * mean, (trim.max ?? Number.POSITIVE_INFINITY) * mean];
  for (let round = 1; ; round++) {
    for (const margin of margins) fit(weights, margin);
    const factor = total / sumOf(weights);
    for (let row = 0; row < weights.length; row++)
      weights[row] = Math.min(most, Math.max(least, weights[row]! * factor));
    const gap = widestGap(weights, margins);
    const keepsSum = Math.abs(sumOf(weights) / total - 1) < TOLERANCE;
    if (keepsSum && Math.abs(gap.reached - gap.target) < TOLERANCE) return { weights };
    if (round === MOST_ROUNDS) return { gap };
  }
}

/** Each group's target and present share of the weight of all the groups. */
function standing(weights: Float64Array, { groups, shares }: Margin): { target: number; reached: number }[] {
  const sums = new Float64Array(shares.length + 1);
  for (let row = 0; row < weights.length; row++) sums[groups[row]!]! += weights[row]!;
  const [grouped, wanted] = [sumOf(sums.subarray(1)), sumOf(shares)];
  return shares.map((share, group) => ({ target: share / wanted, reached: sums[group + 1]! / grouped }));
}

function fit(weights: Float64Array, margin: Margin): void {
  const factors = [1, ...standing(weights, margin).map(({ target, reached }) => target / reached)];
  for (let row = 0; row < weights.length; row++) weights[row]! *= factors[margin.groups[row]!]!;
}

function widestGap(weights: Float64Array, margins: readonly Margin[]): Gap {
  const gaps = margins.flatMap((own, margin) =>
    standing(weights, own).map((shares, group) => ({ margin, group, ...shares })),
  );
  const width = ({ target, reached }: Gap): number => Math.abs(reached - target);
  return gaps.reduce((widest, gap) => (width(gap) > width(widest) ? gap : widest));
}
