/** "24%", or "9.5%" under ten. A share that is not quite none or all never rounds to it. */
export function percent(percentage: number): string {
  if (percentage === 0 || percentage === 100) return `${percentage}%`;
  const decimals = percentage < 9.95 || percentage >= 99.5 ? 1 : 0;
  return `${Math.min(99.9, Math.max(0.1, Number(percentage.toFixed(decimals))))}%`;
}

/** "12,400". */
export function whole(value: number): string {
  return Math.round(value).toLocaleString("en-US");
}

/** For a figure in a reply. */
export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}

/** For a mean in a trend, whose clear changes are often under a tenth. */
export function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
