/** The significance level of every test, and the false-discovery rate of every family of tests. */
export const LEVEL = 0.05;

/**
 * Benjamini–Hochberg over a family of tests: those with `p <= cutoff` are discoveries.
 * The cutoff lies on the procedure's line, not on a p-value, so a test that is computed again gets the same verdict.
 * Given the number of `tests`, the p-values over the level need not be listed.
 */
export function discoveryCutoff(pValues: readonly number[], tests: number = pValues.length): number {
  const sorted = new Float64Array(pValues.filter((p) => p <= LEVEL)).sort();
  let rank = Math.max(1, sorted.length);
  while (rank > 1 && sorted[rank - 1]! > (LEVEL * rank) / tests) rank--;
  return tests && (LEVEL * rank) / tests;
}
