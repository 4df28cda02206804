import { type Chance, chanceFrom } from "../../src/stats/chance.js";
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
