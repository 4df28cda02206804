import { discoveryCutoff } from "../../stats/false-discovery.js";
import { testEquivalence } from "../../stats/proportions.js";
import type { Examined } from "../insights/examine.js";

/** That nearly nobody in either audience gave an answer is no likeness worth telling. */
const LEAST_PERCENTAGE = 5;

/** Five points between 1% and 6% are not like five between 48% and 53%, so the margin narrows with a share's spread. */
function marginAt(first: number, second: number, points: number): number {
  const share = (first + second) / 200;
  return (points / 100) * 2 * Math.sqrt(share * (1 - share));
}

/** The p-value for "some two of the audiences are the margin apart or more": that of the least alike pair. */
function leastAlike({ row, comparisons }: Examined, points: number): number {
  let largest = 0;
  for (const { first, second } of comparisons) {
    const gap = row.between(first, second!)!.gap();
    const margin = marginAt(row.figures[first]!.percentage, row.figures[second!]!.percentage, points);
    largest = Math.max(largest, gap ? testEquivalence(gap, margin) : 1);
    if (largest === 1) break;
  }
  return largest;
}

/**
 * The rows on which all of the audiences are shown to be within some points of each other, with false discoveries held
 * to 5% over all the rows. One on which any two clearly differ is left out, however small the gap.
 */
export function alikeRows(rows: readonly Examined[], cutoff: number, points: number): Examined[] {
  const common = rows.filter(({ row }) =>
    row.figures.every((figure) => figure && figure.percentage >= LEAST_PERCENTAGE),
  );
  const complete = common.filter(({ row, shown }) => shown.length === row.figures.length);
  const pValues = complete.map((row) => leastAlike(row, points));
  const alikeCutoff = discoveryCutoff(pValues);
  return complete.filter(
    ({ comparisons }, at) => pValues[at]! <= alikeCutoff && comparisons.every(({ p }) => p > cutoff),
  );
}
