import { expect, test } from "vitest";
import { audienceOf } from "../../../test/support/insights.js";
import { simulated, upTo, yesOrNo } from "../../../test/support/simulated.js";
import { DEFAULT_SCOPE } from "../../survey/scope.js";
import { study } from "../insights/study.js";
import { alikeRows } from "./alike.js";

const questions = upTo(10).map((at) => ({ code: `q${at}`, answers: ["Yes", "No"] }));
const audiences = ["a", "b"].map((code) => audienceOf(code, { question: "group", datapoints: [code, "both"] }));

/** A third of each audience is in the other too. */
async function alikeIn(seed, gap) {
  const shares = { a: 0.5 + 0.75 * gap, b: 0.5 - 0.75 * gap, both: 0.5 };
  const survey = simulated(seed, 1500, [{ code: "group" }, ...questions], (chance, position) => {
    const group = ["a", "a", "b", "b", "both"][position % 5];
    return { group, ...Object.fromEntries(questions.map(({ code }) => [code, yesOrNo(chance, shares[group])])) };
  });
  const request = { prompt: "", topic: { kind: "profile", favoured: [] }, audiences, scope: DEFAULT_SCOPE };
  const rows = (await study(survey, request, (each) => each)).kept.flat();
  return alikeRows(rows, 0, 10).length / rows.length;
}

test("overlapping audiences that are the margin apart are called alike in at most 5% of surveys", async () => {
  let called = 0;
  for (const seed of upTo(120)) if (await alikeIn(seed, 0.1)) called++;
  expect(called).toBeLessThanOrEqual(6);
}, 60_000);

test("audiences that are the same are mostly shown to be", async () => {
  for (const seed of upTo(5)) expect(await alikeIn(seed, 0)).toBeGreaterThanOrEqual(0.8);
});
