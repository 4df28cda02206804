/** The significance level of every test, and the false-discovery rate of every family of tests. */
export const LEVEL = 0.05;

/**
 * Benjamini–Hochberg over a family of tests: those with `p <= cutoff` are discoveries.
 * The cutoff lies on the procedure's line, not on a p-value, so a test that is computed again gets the same verdict.
 */
export function discoveryCutoff(pValues: ArrayLike<number>): number {
  const sorted = Float64Array.from(pValues).sort();
  let rank = sorted.length;
  while (rank > 1 && sorted[rank - 1]! > (LEVEL * rank) / sorted.length) rank--;
  return sorted.length ? (LEVEL * rank) / sorted.length : 0;
}
