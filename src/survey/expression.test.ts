import { describe, expect, test } from "vitest";
import { surveyOf } from "../../test/support/survey-of.js";
import { slicesHolding } from "./coverage.js";
import { describeExpression } from "./describe-expression.js";
import { expressionSchema, MAX_EXPRESSION_DEPTH } from "./expression-schema.js";
import { checkExpression } from "./resolve-expression.js";

const { dataset } = surveyOf({
  questions: [
    { code: "party", answers: ["red", { code: "green", notOfferedIn: [0] }] },
    { code: "apps" },
    { code: "age" },
  ],
  rows: [
    { wave: "2023", party: "red", age: 30 },
    { wave: "2024", party: "green", age: 40, apps: ["maps", "mail"] },
  ],
});
const gave = (question, ...datapoints) => ({ question, datapoints });

describe("reading an expression", () => {
  const problem = (given) => expressionSchema.safeParse(given).error?.issues[0].message;

  test("takes the older name for datapoints, and nulls for what is absent", () => {
    expect(expressionSchema.parse({ or: [{ question: "q", options: [1], suffixes: null, not: false }] })).toEqual({
      or: [gave("q", "1")],
    });
  });

  test("refuses a misspelt key, since ignoring it would count other people", () => {
    expect(problem({ and: [{ ...gave("q", "a"), negate: true }] })).toMatch(/expression\.and\.0.*negate/);
  });

  test("refuses nesting past the limit", () => {
    const nested = (depth) => (depth > 1 ? { and: [nested(depth - 1)] } : gave("q", "a"));
    expect(problem(nested(MAX_EXPRESSION_DEPTH))).toBeUndefined();
    expect(problem(nested(MAX_EXPRESSION_DEPTH + 1))).toMatch(/deep/);
  });
});

test("an unknown code is refused with the nearest", () => {
  expect(() => checkExpression(dataset, gave("partie", "red"))).toThrow('nearest: "party"');
  expect(() => checkExpression(dataset, gave("party", "gren"))).toThrow('nearest: "green"');
});

test("a slice must hold every part of an audience, but an or over one question needs only that question", () => {
  const waves = (expression) => slicesHolding(dataset, expression).map(({ wave }) => wave);
  expect(waves(gave("party", "green"))).toEqual(["2024"]);
  expect(waves({ or: [gave("party", "green"), gave("party", "red")] })).toEqual(["2023", "2024"]);
  expect(waves({ or: [gave("party", "red"), gave("apps", "maps")] })).toEqual(["2024"]);
});

test("a description names the answers taken", () => {
  const either = { or: [{ ...gave("party", "red"), not: true }, gave("apps", "maps", "mail")] };
  expect(describeExpression(dataset, { and: [{ question: "age", range: { gte: 18, lte: 24 } }, either] })).toBe(
    "Respondents for whom “age” is from 18 to 24, and (“party” is not “red”, or “apps” includes “maps” or “mail”).",
  );
});
