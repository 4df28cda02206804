import type { InRange } from "../../survey/expression.js";

/** Both ends are included. */
interface Interval {
  least: number;
  most: number;
}

/** The numbers inside a range, or those outside it. */
export function intervalsOf(range: InRange["range"], inside: boolean): Interval[] {
  const { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity } = range;
  const least = Math.max(gte, justAbove(gt));
  const most = Math.min(lte, justBelow(lt));
  if (inside) return [{ least, most }];
  return [
    { least: -Infinity, most: justBelow(least) },
    { least: justAbove(most), most: Infinity },
  ];
}

/** The next double: their bits, read as an integer, count away from zero. An open end stays open. */
function justAbove(value: number): number {
  if (!Number.isFinite(value)) return value;
  const double = Float64Array.of(value === 0 ? 0 : value);
  new BigInt64Array(double.buffer)[0]! += value >= 0 ? 1n : -1n;
  return double[0]!;
}

function justBelow(value: number): number {
  return -justAbove(-value);
}
