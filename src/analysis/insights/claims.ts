import { LEVEL } from "../../stats/false-discovery.js";
import { conditionsOf, namesPlaceOrPeriod } from "../../survey/expression.js";
import { oncePer } from "../../survey/once-per.js";
import type { Audience } from "../../survey/records.js";
import type { Figure, Testable } from "../figures/figure.js";
import { reaches } from "../figures/minimum-base.js";
import type { Row } from "../figures/row.js";

const LEAST_EXPECTED_CELL = 5;

/** One test on one row. */
export interface Comparison {
  /** Audiences, by position; the first has the higher share. A lone audience has no `second`: it faces everyone else. */
  first: number;
  second?: number;
  difference: Testable;
  /** Positive where `difference` has its own first side higher. */
  statistic: number;
  /** 1 where an expected cell is too small for any claim. */
  p: number;
}

/** `confounded`: the pooled difference is clear, but does not hold within the slices. */
export type Verdict = "clear" | "unclear" | "confounded";

function hasBase(figure: Figure | undefined, minimumBase: number): boolean {
  return figure !== undefined && reaches(figure.effectiveBase, minimumBase);
}

/** The positions of the audiences whose base on a row is large enough for an insight. */
export function audiencesWithBase({ figures }: Row, minimumBase: number): number[] {
  if (figures.length === 1) return hasBase(figures[0], minimumBase) ? [0] : [];
  return [...figures.keys()].filter((position) => hasBase(figures[position], minimumBase));
}

export function compared(difference: Testable, first: number, second?: number): Comparison {
  const { statistic, p, smallestExpected } = difference.overall();
  const swap = second !== undefined && statistic < 0;
  const claimable = reaches(smallestExpected, LEAST_EXPECTED_CELL);
  return { first: swap ? second : first, second: swap ? first : second, difference, statistic, p: claimable ? p : 1 };
}

/** A lone audience against everyone else, or each of several against each other. */
export function comparisonsOf(row: Row, shown: readonly number[]): Comparison[] {
  if (row.figures.length === 1) return shown.length ? [compared(row.figures[0]!.difference, 0)] : [];
  return shown.flatMap((first, at) =>
    shown.slice(at + 1).map((second) => compared(row.between(first, second)!, first, second)),
  );
}

const definedByPlaceOrPeriod = oncePer(({ expression }: Pick<Audience, "expression">): boolean =>
  conditionsOf(expression).some(namesPlaceOrPeriod),
);

export function verdictOf(
  comparison: Comparison,
  cutoff: number,
  audiences: readonly (Pick<Audience, "expression"> | undefined)[],
): Verdict {
  const { first, second = first, difference, statistic, p } = comparison;
  if (p > cutoff) return "unclear";
  if ([audiences[first], audiences[second]].some((side) => side && definedByPlaceOrPeriod(side))) return "clear";
  const within = difference.withinSlices();
  return !within || (within.p <= LEVEL && within.statistic * statistic > 0) ? "clear" : "confounded";
}
