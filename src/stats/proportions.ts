import jStat from "jstat";

/** Some respondents, and the share of them (from 0 to 1) who gave an answer. */
export interface Group {
  share: number;
  effectiveBase: number;
  /** Their summed weight. */
  weight: number;
}

export const NOBODY: Group = { share: 0, effectiveBase: 0, weight: 0 };

/** Two audiences, as three groups with nobody in common. */
export interface Contrast {
  onlyFirst: Group;
  onlySecond: Group;
  /** `NOBODY` where they do not overlap. */
  both: Group;
}

export interface Test {
  /** Positive where the first is the higher. */
  statistic: number;
  /** Two-sided. */
  p: number;
}

export interface ProportionTest extends Test {
  /** The smallest cell that equal shares would give, on effective bases. */
  smallestExpected: number;
}

const NO_TEST: ProportionTest = { statistic: 0, p: 1, smallestExpected: 0 };

/** The parts of a test. If the shares are equal, the variance of `gap` is `scale * common * (1 - common)`. */
interface Gap {
  gap: number;
  scale: number;
  common: number;
  base: number;
}

/**
 * How much each group's share counts in the gap: those in both audiences largely cancel out. Undefined where an
 * audience is empty, or the two are the same people.
 */
function pullsOf({ onlyFirst, onlySecond, both }: Contrast): [number, number, number] | undefined {
  const first = onlyFirst.weight + both.weight;
  const second = onlySecond.weight + both.weight;
  if (!first || !second || !(onlyFirst.weight + onlySecond.weight)) return undefined;
  return [onlyFirst.weight / first, -onlySecond.weight / second, both.weight / first - both.weight / second];
}

function gapOf(contrast: Contrast): Gap | undefined {
  const pulls = pullsOf(contrast);
  if (!pulls) return undefined;
  const parts = { gap: 0, scale: 0, common: 0, base: 0 };
  addGroup(parts, contrast.onlyFirst, pulls[0]);
  addGroup(parts, contrast.onlySecond, pulls[1]);
  addGroup(parts, contrast.both, pulls[2]);
  parts.common /= parts.base;
  return parts;
}

function addGroup(parts: Gap, { share, effectiveBase }: Group, pull: number): void {
  if (!effectiveBase) return;
  parts.gap += pull * share;
  parts.scale += (pull * pull) / effectiveBase;
  parts.common += share * effectiveBase;
  parts.base += effectiveBase;
}

function shareOfBoth(a: Group, b: Group): number {
  return (a.share * a.weight + b.share * b.weight) / (a.weight + b.weight);
}

/** Cohen's h: the gap between two shares on the arcsine scale, where a share's variance does not depend on its size. */
export function effectSize(first: number, second: number): number {
  return 2 * (Math.asin(Math.sqrt(Math.min(1, first))) - Math.asin(Math.sqrt(Math.min(1, second))));
}

export function twoSided(statistic: number): number {
  return 2 * jStat.normal.cdf(-Math.abs(statistic), 0, 1);
}

/**
 * The statistic is the pooled z. The p-value is the larger of that one's and the arcsine scale's: far out in the tail,
 * where the tests of a large family are decided, z alone makes a chance excess of a rare answer look much rarer than it is.
 */
function testOf(first: number, second: number, scale: number, common: number, smallestSide: number): ProportionTest {
  if (!(common > 0 && common < 1)) return NO_TEST;
  const statistic = (first - second) / Math.sqrt(scale * common * (1 - common));
  const stabilised = effectSize(first, second) / Math.sqrt(scale);
  const p = twoSided(Math.min(Math.abs(stabilised), Math.abs(statistic)));
  return { statistic, p, smallestExpected: smallestSide * Math.min(common, 1 - common) };
}

/** Whether two audiences' shares differ, allowing for those who are in both. */
export function testProportions(contrast: Contrast): ProportionTest {
  const parts = gapOf(contrast);
  if (!parts) return NO_TEST;
  const { onlyFirst, onlySecond, both } = contrast;
  const smallerOnly = Math.min(onlyFirst.effectiveBase, onlySecond.effectiveBase);
  const smallestSide = Math.min(smallerOnly + both.effectiveBase, onlyFirst.effectiveBase + onlySecond.effectiveBase);
  return testOf(shareOfBoth(onlyFirst, both), shareOfBoth(onlySecond, both), parts.scale, parts.common, smallestSide);
}

/** The same for two with nobody in common, from their shares and effective bases. A table book makes 100,000 of these. */
export function testSeparate(first: number, m: number, second: number, n: number): ProportionTest {
  return testOf(first, second, 1 / m + 1 / n, (first * m + second * n) / (m + n), Math.min(m, n));
}

/** Whether two audiences' shares differ within strata: Cochran–Mantel–Haenszel, with no continuity correction. */
export class Strata {
  readonly #sums = { excess: 0, variance: 0, strata: 0 };

  add(contrast: Contrast): void {
    const parts = gapOf(contrast);
    if (parts) this.#add(parts.gap, parts.scale, parts.common, parts.base);
  }

  /** As for `testSeparate`. */
  addSeparate(first: number, m: number, second: number, n: number): void {
    if (m && n) this.#add(first - second, 1 / m + 1 / n, (first * m + second * n) / (m + n), m + n);
  }

  /** Undefined where no stratum holds both audiences, so that they cannot be told from their strata. */
  test(): Test | undefined {
    const { excess, variance, strata } = this.#sums;
    const statistic = variance > 0 ? excess / Math.sqrt(variance) : 0;
    return strata ? { statistic, p: twoSided(statistic) } : undefined;
  }

  #add(gap: number, scale: number, common: number, base: number): void {
    this.#sums.strata++;
    this.#sums.excess += gap / scale;
    this.#sums.variance += ((common * (1 - common)) / scale) * (base / (base - 1));
  }
}

/** The first share less the second, and its standard error whether or not they are equal. */
export interface GapEstimate {
  gap: number;
  error: number;
}

/** Each group's variance is Agresti and Caffo's, with one more yes and one more no, so that it is never zero. */
export function estimateGap(contrast: Contrast): GapEstimate | undefined {
  const pulls = pullsOf(contrast);
  if (!pulls) return undefined;
  let gap = 0;
  let variance = 0;
  for (const [at, { share, effectiveBase }] of [contrast.onlyFirst, contrast.onlySecond, contrast.both].entries()) {
    if (!effectiveBase) continue;
    const adjusted = (share * effectiveBase + 1) / (effectiveBase + 2);
    gap += pulls[at]! * share;
    variance += (pulls[at]! ** 2 * adjusted * (1 - adjusted)) / (effectiveBase + 2);
  }
  return { gap, error: Math.sqrt(variance) };
}

/** The p-value for "the gap is `margin` or more, either way". It is under 5% where the 95% interval lies inside the margin. */
export function testEquivalence({ gap, error }: GapEstimate, margin: number): number {
  return Math.abs(gap) < margin ? twoSided((margin - Math.abs(gap)) / error) : 1;
}
