import { inTurns } from "../../engine/turns.js";
import { discoveryCutoff, LEVEL } from "../../stats/false-discovery.js";
import type { Pair } from "../figures/banner/banner.js";
import type { Line } from "../figures/banner/share-line.js";
import { isUnder } from "../figures/minimum-base.js";
import { type Comparison, compared, verdictOf } from "../insights/claims.js";
import type { Column } from "./layout.js";

/** The marks of a column that is alone in its group, and so faces everyone else. */
export const ABOVE = "↑";
export const BELOW = "↓";

/** A, B … Z, AA, AB, counting from 1. */
export function letterOf(position: number): string {
  const rest = Math.floor((position - 1) / 26);
  return (rest ? letterOf(rest) : "") + String.fromCharCode(65 + ((position - 1) % 26));
}

/** How to read the marks, for groups of these sizes. */
export function lettersLegend(groupSizes: readonly number[]): string[] {
  const letters =
    "A letter marks a figure as clearly higher than that column's. Columns are tested within their group, with false " +
    "discoveries held to 5% over all that was tested. The lack of a letter does not show that two figures are the same.";
  const arrows = `${ABOVE} and ${BELOW} mark a clear difference from everyone else.`;
  return [...(groupSizes.some((size) => size > 1) ? [letters] : []), ...(groupSizes.includes(1) ? [arrows] : [])];
}

/** What is tested on every row. The total column is at position 0, and is in none of it. */
export interface TestPlan {
  columns: number;
  pairs: Pair[];
  lone: number[];
}

export function testPlanOf(groupSizes: readonly number[]): TestPlan {
  const plan: TestPlan = { columns: 1, pairs: [], lone: [] };
  for (const size of groupSizes) {
    const start = plan.columns;
    if (size === 1) plan.lone.push(start);
    for (let first = start; first < start + size; first++) {
      for (let second = first + 1; second < start + size; second++) plan.pairs.push([first, second]);
    }
    plan.columns += size;
  }
  return plan;
}

export interface TestedRow {
  line: Line<unknown>;
  /** Whether the row only says again how a column was defined. */
  restates(column: number): boolean;
}

function comparisonsOn(
  { line, restates }: TestedRow,
  { columns, pairs, lone }: TestPlan,
  minimumBase: number,
): Comparison[] {
  const fit: boolean[] = [];
  for (let column = 0; column < columns; column++) {
    const base = line.base(column);
    fit.push(base !== undefined && !isUnder(base, minimumBase) && !restates(column));
  }
  const comparisons: Comparison[] = [];
  for (const pair of pairs) {
    const difference = fit[pair[0]] && fit[pair[1]] && line.between(pair);
    if (difference) comparisons.push(compared(difference, pair[0], pair[1]));
  }
  for (const column of lone) {
    const difference = fit[column] && line.againstRest(column);
    if (difference) comparisons.push(compared(difference, column));
  }
  return comparisons;
}

/**
 * Tests every row, as one family. The result gives a row's letters: for each column, those of the columns that it is
 * clearly above. The within-slice test is the dear one, so it waits until a row's letters are wanted.
 */
export async function testRows(
  rows: readonly TestedRow[],
  columns: readonly (Column | undefined)[],
  plan: TestPlan,
  minimumBase: number,
  signal?: AbortSignal,
): Promise<(row: TestedRow) => string[]> {
  const pValues: number[] = [];
  const candidates = new Map<TestedRow, Comparison[]>();
  let tests = 0;
  const test = (row: TestedRow): void => {
    const comparisons = comparisonsOn(row, plan, minimumBase);
    const likely = comparisons.filter(({ p }) => p <= LEVEL);
    tests += comparisons.length;
    for (const { p } of likely) pValues.push(p);
    candidates.set(row, likely);
  };
  await inTurns(rows, test, signal);
  const cutoff = discoveryCutoff(pValues, tests);
  return (row) => {
    const letters = columns.map(() => "");
    for (const comparison of candidates.get(row)!) {
      if (verdictOf(comparison, cutoff, columns) !== "clear") continue;
      const { first, second, statistic } = comparison;
      const mark = second === undefined ? (statistic > 0 ? ABOVE : BELOW) : letterOf(second);
      letters[first] = letters[first] ? `${letters[first]} ${mark}` : mark;
    }
    return letters;
  };
}
