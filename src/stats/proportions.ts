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
 * Whether two audiences' shares differ. Without overlap, the statistic is the pooled two-proportion z. The p-value is the
 * larger of that one's and the arcsine scale's: far out in the tail, where the tests of a large family are decided, z alone
 * makes a chance excess of a rare answer look much rarer than it is.
 */
export function testProportions(contrast: Contrast): ProportionTest {
  const parts = gapOf(contrast);
  if (!parts || parts.common <= 0 || parts.common >= 1) return { statistic: 0, p: 1, smallestExpected: 0 };
  const { gap, scale, common } = parts;
  const statistic = gap / Math.sqrt(scale * common * (1 - common));
  const first = contrast.onlyFirst.effectiveBase;
  const second = contrast.onlySecond.effectiveBase;
  const smallestSide = Math.min(Math.min(first, second) + contrast.both.effectiveBase, first + second);
  const smallestExpected = smallestSide * Math.min(common, 1 - common);
  const share = shareOfBoth(contrast.onlyFirst, contrast.both);
  const stabilised = effectSize(share, shareOfBoth(contrast.onlySecond, contrast.both)) / Math.sqrt(scale);
  return { statistic, p: twoSided(Math.min(Math.abs(stabilised), Math.abs(statistic))), smallestExpected };
}

/**
 * Whether two audiences' shares differ within strata: Cochran–Mantel–Haenszel, with no continuity correction.
 * Undefined where no stratum holds both audiences, so that they cannot be told from their strata.
 */
export function testWithinStrata(strata: Iterable<Contrast>): Test | undefined {
  let excess = 0;
  let variance = 0;
  let compared = false;
  for (const stratum of strata) {
    const parts = gapOf(stratum);
    if (!parts) continue;
    const { gap, scale, common, base } = parts;
    compared = true;
    excess += gap / scale;
    variance += ((common * (1 - common)) / scale) * (base / (base - 1));
  }
  if (!compared) return undefined;
  const statistic = variance > 0 ? excess / Math.sqrt(variance) : 0;
  return { statistic, p: twoSided(statistic) };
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
