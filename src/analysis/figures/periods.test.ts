import { expect, test } from "vitest";
import { crosstabOf } from "../../../test/support/crosstabs.js";
import { audienceOf } from "../../../test/support/insights.js";
import { surveyOf, times } from "../../../test/support/survey-of.js";
import { sized } from "../audiences/sized.js";
import { settingOn } from "../setting.js";
import { inOwnWaves } from "./periods.js";
import { tabulate } from "./tabulate.js";

const waves = ["2018", "2020", "2022", "2024"];
const survey = surveyOf({
  questions: [{ code: "drink" }],
  rows: [
    ...waves.flatMap((wave) => [
      ...times(40, { wave, location: "UK", drink: "tea" }),
      ...times(60, { wave, location: "UK", drink: "coffee" }),
    ]),
    ...times(50, { wave: "2024", location: "India", drink: "coffee" }),
  ],
});
const { dataset } = survey;
const early = { or: [{ waves: ["2018"] }, { waves: ["2020"] }] };
const tea = { question: "drink", datapoints: ["tea"] };

test.each([
  [early, 2],
  [{ ...early, not: true }, 3],
  [{ or: [{ and: [{ waves: ["2018"] }, { locations: ["UK"] }] }, { locations: ["India"] }] }, 2],
  [{ or: [early, tea] }, 5],
  [{ locations: ["India"] }, 5],
])("the slices in the waves of %j", (expression, slices) => {
  expect(inOwnWaves(dataset, expression, dataset.slices)).toHaveLength(slices);
});

test.each([[[]], [waves]])(
  "a period's universe is averaged over its own waves, in a scope of %j",
  async (wave_codes) => {
    const audience = audienceOf("early", early);
    const { scope } = settingOn(survey, [audience], { wave_codes });
    const [table] = await tabulate(survey, dataset.questions, { scope, audiences: [early] });
    const row = table.rows.find(({ choice }) => choice.code === "tea");
    expect(row.figures[0]).toMatchObject({ sample: 80, universe: 40, percentage: 40 });
    expect(row.ofWholeAudience(0)).toBe(40);
    const { size } = await sized(audience, settingOn(survey, [], { wave_codes }));
    expect(size).toMatchObject({ sample: 200, universe: 100 });
    const columns = [{ name: "Early", expression: early }];
    const { tables } = await crosstabOf(survey, { rows: ["drink"], columns, wave_codes, metrics: ["universe"] });
    expect(tables[0].rows.find(({ label }) => label === "tea").universe[1]).toBe(40);
  },
);
