import { discoveryCutoff } from "../../stats/false-discovery.js";
import type { WaveRow, WaveTable } from "../figures/by-wave.js";
import { audiencesWithBase, type Comparison, compared } from "../insights/claims.js";
import type { Examined } from "../insights/examine.js";
import type { Subject } from "../insights/subjects.js";

/** The tests of a share or a mean by wave. `shown` is its latest and its first wave, and its one comparison is between those. */
export interface Changes extends Pick<Examined, "shown" | "comparisons"> {
  /** The waves that have a large enough base, oldest first. */
  points: number[];
  /** Each of those after the first, against the one before it. */
  steps: Comparison[];
}

/** A row by wave, tested. */
export interface Followed extends Examined, Changes {
  row: WaveRow;
}

/** Its statistic is positive for a rise. */
export function changeBetween(row: WaveRow, later: number, earlier: number): Comparison {
  return compared(row.between(later, earlier)!, later, earlier);
}

/** Undefined for fewer than two waves. */
export function changesAlong(
  points: number[],
  test: (later: number, earlier: number) => Comparison,
): Changes | undefined {
  if (points.length < 2) return undefined;
  const [first, latest] = [points[0]!, points.at(-1)!];
  const steps = points.slice(1).map((later, at) => test(later, points[at]!));
  return { shown: [latest, first], comparisons: [steps.length > 1 ? test(latest, first) : steps[0]!], points, steps };
}

/** Undefined where fewer than two waves have a large enough base. */
export function follow(subject: Subject, table: WaveTable, row: WaveRow, minimumBase: number): Followed | undefined {
  const points = audiencesWithBase(row, minimumBase);
  const changes = changesAlong(points, (later, earlier) => changeBetween(row, later, earlier));
  return changes && { subject, table, row, ...changes };
}

/** Benjamini–Hochberg over every change in some rows: wave on wave, and first to latest. */
export function cutoffOver(rows: readonly Changes[]): number {
  const changes = rows.flatMap(({ comparisons, steps }) => (steps.length > 1 ? [...comparisons, ...steps] : steps));
  return discoveryCutoff(changes.map(({ p }) => p));
}
