import type { Rewrite } from "./column-builder.js";

/** "2024-03-01", or "2024-03-01 14:30:00" where there is a time of day. */
export function dateText(date: Date): string | null {
  if (Number.isNaN(date.getTime())) return null;
  return date.toISOString().slice(0, -5).replace("T00:00:00", "").replace("T", " ");
}

/** For dates that a file stores as a count of units since an epoch, both given in milliseconds. */
export function datesSince(epoch: number, unit: number): Rewrite {
  return (cell) => (typeof cell === "number" ? (dateText(new Date(epoch + cell * unit)) ?? cell) : cell);
}
