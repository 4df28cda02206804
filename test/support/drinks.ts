import type { Survey } from "../../src/engine/engine.js";
import type { Audience, Insight } from "../../src/survey/records.js";
import { type SurveySpec, times } from "./survey-of.js";

/** 100 people in France and 60 in Greece. Only Greece was offered ouzo, and only Greece was asked about islands. */
export function drinks(overrides: Partial<SurveySpec> = {}, teaInFrance = 40): SurveySpec {
  return {
    code: "drinks",
    questions: [
      {
        code: "drink",
        answers: ["tea", "coffee", { code: "ouzo", notOfferedIn: [0] }],
        nets: [
          { code: "strong", label: "Strong", answers: ["coffee", "ouzo"] },
          { code: "alcohol", label: "Alcohol", answers: ["ouzo"] },
        ],
      },
      { code: "island", grid: { code: "travel", item: "Island" } },
    ],
    audiences: [
      { name: "Tea drinkers", expression: { question: "drink", datapoints: ["tea"] } },
      { name: "Cretans", expression: { question: "island", datapoints: ["crete"] } },
    ],
    rows: [
      ...times(teaInFrance, { location: "France", drink: "tea" }),
      ...times(100 - teaInFrance, { location: "France", drink: "coffee" }),
      ...times(10, { location: "Greece", drink: "tea", island: "crete" }),
      ...times(50, { location: "Greece", drink: "ouzo", island: "naxos" }),
    ],
    ...overrides,
  };
}

export const FRANCE = "s2_33";
export const GREECE = "s2_30";

/** How many gave each answer to the first question, over all the slices in view. */
export async function answerCounts({ dataset, engine }: Survey): Promise<Record<string, number>> {
  const { slices, questions } = dataset;
  const { count } = (await engine.tally({ audience: null, slices }, [questions[0]!])).questions[0]!;
  const total = (answer: number): number =>
    count.subarray(answer * slices.length, (answer + 1) * slices.length).reduce((sum, part) => sum + part, 0);
  return Object.fromEntries(questions[0]!.answers.map(({ code }, position) => [code, total(position)]));
}

export function anAudience(overrides: Partial<Audience> = {}): Audience {
  const expression = { question: "drink", datapoints: ["tea"] };
  return {
    id: "a",
    type: "generated",
    dataset: "drinks",
    name: "Tea",
    description: "",
    phrase: "",
    expression,
    ...overrides,
  };
}

export function anInsight(overrides: Partial<Insight> = {}): Insight {
  const provenance = { id: "i", dataset: "drinks", version: "1", locations: [FRANCE] };
  return {
    ...provenance,
    text: "40% drink tea.",
    audiences: [],
    question: "drink",
    answer: "tea",
    slices: [0],
    ...overrides,
  };
}
