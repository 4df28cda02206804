/** Kish's effective base: the size of an unweighted sample that would be as precise. Zero for nobody. */
export function effectiveBase(weight: number, weightSquared: number): number {
  return weightSquared > 0 ? (weight * weight) / weightSquared : 0;
}
