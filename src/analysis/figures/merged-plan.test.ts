import fc from "fast-check";
import { expect, test } from "vitest";
import { anyExpression, anySurvey } from "../../../test/support/random-survey.js";
import { simulated, yesOrNo } from "../../../test/support/simulated.js";
import { surveyOf } from "../../../test/support/survey-of.js";
import { DEFAULT_SCOPE } from "../../survey/scope.js";
import { mergedPlan } from "./merged-plan.js";
import { planOf } from "./plan.js";
import { tabulate } from "./tabulate.js";

const numbersOf = (tables) =>
  tables.flatMap(({ rows }) =>
    rows.flatMap((row) =>
      row.figures.flatMap((figure, at) =>
        figure
          ? [figure.sample, figure.universe, figure.effectiveBase, figure.baseline.universe, row.ofWholeAudience(at)]
          : -1,
      ),
    ),
  );

async function expectSameFigures(survey, request) {
  const count = async (merged) => numbersOf(await tabulate(survey, survey.dataset.questions, { ...request, merged }));
  const [merged, apart] = [await count(true), await count(false)];
  expect(merged).toHaveLength(apart.length);
  expect(merged.filter((value, at) => !(Math.abs(value - apart[at]) <= 1e-9 * Math.abs(value)))).toEqual([]);
}

test("merging slices changes no figure of a random survey", async () => {
  const anyCase = anySurvey.chain((spec) => fc.tuple(fc.constant(spec), anyExpression(spec), anyExpression(spec)));
  const agrees = async ([spec, ...audiences]) => {
    const survey = surveyOf(spec);
    const waves = survey.dataset.waves.map(({ code }) => code);
    await expectSameFigures(survey, { scope: { locations: [], waves }, audiences });
  };
  await fc.assert(fc.asyncProperty(anyCase, agrees), { numRuns: 10, seed: 3, endOnFailure: true });
});

const places = ["Chile", "Japan", "Kenya", "Spain"];
const fish = { code: "fish", notOfferedIn: [1] };
const patchy = simulated(1, 1200, [{ code: "tea" }, { code: "pet", answers: ["cat", fish] }], (chance, at) => {
  const location = places[at % 4];
  const wave = location === "Spain" ? "Q1 2025" : `Q${1 + (Math.floor(at / 4) % 3)} 2025`;
  const pet = location !== "Japan" && chance.uniform() < 0.3 ? "fish" : "cat";
  return { location, wave, tea: yesOrNo(chance, 0.4), pet };
});
const drinkers = { question: "tea", datapoints: ["Yes"] };

test("slices stay apart where a place has fewer waves, or an answer was not offered", async () => {
  const { columns } = mergedPlan(planOf(patchy, { scope: DEFAULT_SCOPE }, [], patchy.dataset.questions));
  expect(columns).toEqual([0, 1, 0, 2, 0, 3, 0, 0, 3, 0]);
  await expectSameFigures(patchy, { scope: DEFAULT_SCOPE, audiences: [drinkers, { waves: ["Q1 2025", "Q2 2025"] }] });
});

test("a merged difference refuses to be tested within slices", async () => {
  const request = { scope: DEFAULT_SCOPE, audiences: [drinkers], merged: true };
  const [, { rows }] = await tabulate(patchy, patchy.dataset.questions, request);
  expect(() => rows[0].figures[0].difference.withinSlices()).toThrow("counted together");
});
