export function sumOf(values: Iterable<number>): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}

/** Kish's effective base as a share of the sample: 1 for equal weights. */
export function efficiencyOf(weights: Float64Array): number {
  return sumOf(weights) ** 2 / sumOf(weights.map((weight) => weight * weight)) / weights.length;
}
