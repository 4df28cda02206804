import { type Chance, chanceFrom } from "../../src/stats/chance.js";
import { LEVEL } from "../../src/stats/false-discovery.js";
import { type QuestionSpec, type Row, surveyOf, type TestSurvey } from "./survey-of.js";

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, position) => position);
}

/** A seeded survey with unequal weights, one respondent at a time. */
export function simulated(
  seed: number,
  size: number,
  questions: QuestionSpec[],
  respondent: (chance: Chance, position: number) => Row,
): TestSurvey {
  const chance = chanceFrom(seed);
  const rows = upTo(size).map((position) => ({
    weight: Math.exp(0.3 * chance.normal()),
    ...respondent(chance, position),
  }));
  return surveyOf({ code: `ds-${seed}`, questions, rows });
}

export function yesOrNo(chance: Chance, share: number): string {
  return chance.uniform() < share ? "Yes" : "No";
}

/**
 * The most runs with a false claim that a true rate of 5% explains: the binomial distribution's 99th percentile. A test
 * that is right comes close to its level, so about half of all seeds would fail a bound of 5% itself.
 */
export function mostByChance(runs: number): number {
  let [count, logChance] = [0, runs * Math.log(1 - LEVEL)];
  for (let below = Math.exp(logChance); below < 0.99; below += Math.exp(logChance)) {
    logChance += Math.log(((runs - count) * LEVEL) / (++count * (1 - LEVEL)));
  }
  return count;
}
