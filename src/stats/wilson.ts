export interface Interval {
  low: number;
  high: number;
}

const Z_95 = 1.959963984540054;

/** Wilson's 95% interval for a share from 0 to 1. */
export function wilson(share: number, base: number): Interval {
  const spread = (Z_95 * Z_95) / base;
  const centre = (share + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * share * (1 - share) + (spread * spread) / 4) / (1 + spread);
  return { low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}
