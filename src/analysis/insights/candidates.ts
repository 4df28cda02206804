import { LEVEL } from "../../stats/false-discovery.js";
import type { Examined } from "./examine.js";
import { type Scoring, scoreOf } from "./score.js";

/** Rows that are not made, or not scored, until they could be the next best. */
export interface Prospect {
  /** None of them scores higher, given the cutoff for a clear difference. */
  most(cutoff: number): number;
  rows(): readonly Examined[];
}

/** For rows that are at hand already. */
export function prospectsOf(rows: readonly Examined[]): Prospect[] {
  return rows.length ? [{ most: () => Number.POSITIVE_INFINITY, rows: () => rows }] : [];
}

/** Lets rows go before the cutoff is known, keeping what they could score with a clear difference and without. */
export function prospector(
  scoring: Omit<Scoring, "cutoff">,
): (rows: readonly Examined[], again: () => Examined[]) => Prospect {
  const [strict, lenient] = [-1, LEVEL].map((cutoff) => ({ ...scoring, cutoff }));
  return (rows, again) => {
    let leastP = 1;
    let withoutClaim = 0;
    let withClaim = 0;
    for (const examined of rows) {
      const p = examined.comparisons.reduce((least, { p }) => Math.min(least, p), 1);
      leastP = Math.min(leastP, p);
      withoutClaim = Math.max(withoutClaim, scoreOf(examined, strict!));
      if (p <= LEVEL) withClaim = Math.max(withClaim, scoreOf(examined, lenient!));
    }
    return { most: (cutoff) => Math.max(withoutClaim, leastP <= cutoff ? withClaim : 0), rows: again };
  };
}

export interface Candidate {
  examined: Examined;
  score: number;
}

/** Prospects are opened this many at first, and then twice as many each time. */
const FIRST_OPENED = 16;

/** Equal scores keep the order of their prospects and rows. */
function* byFallingScore(prospects: readonly Prospect[], scoring: Scoring): Generator<Candidate[]> {
  const most = prospects.map((prospect) => prospect.most(scoring.cutoff));
  const waiting = [...prospects.keys()].sort((a, b) => most[b]! - most[a]!);
  let open: (Candidate & { position: number })[] = [];
  for (let count = FIRST_OPENED; waiting.length; count *= 2) {
    for (const position of waiting.splice(0, count)) {
      for (const examined of prospects[position]!.rows()) {
        open.push({ examined, score: scoreOf(examined, scoring), position });
      }
    }
    const toBeat = waiting.length ? most[waiting[0]!]! : 0;
    yield open.filter(({ score }) => score > toBeat).sort((a, b) => b.score - a.score || a.position - b.position);
    open = open.filter(({ score }) => score > 0 && score <= toBeat);
  }
}

/** The rows that may make an insight, by falling score. It can be gone through again, and makes each row once. */
export function candidatesOf(prospects: readonly Prospect[], scoring: Scoring): Iterable<Candidate> {
  const source = byFallingScore(prospects, scoring);
  const batches: Candidate[][] = [];
  return {
    *[Symbol.iterator]() {
      for (let at = 0; ; at++) {
        batches[at] ??= source.next().value;
        if (!batches[at]) return;
        yield* batches[at]!;
      }
    },
  };
}
