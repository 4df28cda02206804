import { discoveryCutoff } from "../../stats/false-discovery.js";
import type { WaveRow, WaveTable } from "../figures/by-wave.js";
import { audiencesWithBase, type Comparison, compared } from "../insights/claims.js";
import type { Examined } from "../insights/examine.js";
import type { Subject } from "../insights/subjects.js";

/** A row by wave, tested. `shown` is its latest and its first wave, and its one comparison is between those. */
export interface Followed extends Examined {
  row: WaveRow;
  /** The waves that have a large enough base, oldest first. */
  points: number[];
  /** Each of those after the first, against the one before it. */
  steps: Comparison[];
}

/** Its statistic is positive for a rise. */
export function changeBetween(row: WaveRow, later: number, earlier: number): Comparison {
  return compared(row.between(later, earlier)!, later, earlier);
}

/** Undefined where fewer than two waves have a large enough base. */
export function follow(subject: Subject, table: WaveTable, row: WaveRow, minimumBase: number): Followed | undefined {
  const points = audiencesWithBase(row, minimumBase);
  if (points.length < 2) return undefined;
  const [first, latest] = [points[0]!, points.at(-1)!];
  const steps = points.slice(1).map((later, at) => changeBetween(row, later, points[at]!));
  const overall = steps.length > 1 ? changeBetween(row, latest, first) : steps[0]!;
  return { subject, table, row, shown: [latest, first], comparisons: [overall], points, steps };
}

/** Benjamini–Hochberg over every change in some rows: wave on wave, and first to latest. */
export function cutoffOver(rows: readonly Followed[]): number {
  const changes = rows.flatMap(({ comparisons, steps }) => (steps.length > 1 ? [...comparisons, ...steps] : steps));
  return discoveryCutoff(changes.map(({ p }) => p));
}
