import { expect, test } from "vitest";
import { surveyOf, times } from "../../test/support/survey-of.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { readyMadeAudiences } from "../analysis/audiences/ready-made.js";
import { exploreInsight } from "./explore-insight.js";
import { generateInsights } from "./generate-insights.js";

function teaSurvey(womenDrinking) {
  const slice = { wave: "Q1 2025", location: "UK" };
  return surveyOf({
    questions: [
      { code: "gender", role: "gender" },
      { code: "tea", label: "Do you drink tea?" },
    ],
    rows: [
      ...times(womenDrinking, { ...slice, gender: "Female", tea: "Yes" }),
      ...times(200 - womenDrinking, { ...slice, gender: "Female", tea: "No" }),
      ...times(80, { ...slice, gender: "Male", tea: "Yes" }),
      ...times(120, { ...slice, gender: "Male", tea: "No" }),
    ],
  });
}

const survey = teaSurvey(120);
const [women, men] = readyMadeAudiences(survey.dataset).map(({ id }) => id);

test("an insight's table backs its sentence, also after the data has changed", async () => {
  const { call, store, contextFor } = await toolsOver(survey);
  const [result] = (await call(generateInsights, { prompts: ["tea"], enforced_audiences: [women] })).results;
  const [insight] = result.insights;
  expect(insight.text).toBe("60% of women drink tea, making them 20% more likely to do so than the average person.");
  expect((await contextFor().view.results.get(result.state_id)).insights).toEqual([insight.id]);

  const { dataset, packed } = teaSurvey(80);
  await store.commit(dataset, { basedOn: (await store.current(dataset.code)).version, packed });
  const { metadata } = await call(exploreInsight, { insight_id: insight.id });
  expect(metadata.attributes[0]).toMatchObject({ answer: "Yes", percentage: 60, index: 120, significant: true });
  expect(metadata.attributes[0]).toMatchObject({ base_sample: 200, interval: { low: 53.1, high: 66.5 } });
  expect([metadata.location_groups[0].group, metadata.timeframe_groups[0].group]).toEqual(["Europe", "2025 (Q1)"]);
});

test("several audiences stand side by side", async () => {
  const { call } = await toolsOver(survey);
  const { results } = await call(generateInsights, { prompts: ["tea"], enforced_audiences: [men, women] });
  const [{ id, text }] = results[0].insights;
  expect(text).toBe("60% of women drink tea, against 40% of men, making women more likely to do so than men.");
  const { attributes } = (await call(exploreInsight, { insight_id: id })).metadata;
  expect(attributes[0]).toMatchObject({ percentage: 40, differs_from: [attributes[1].audience] });
});

test("an uncovered topic and a missing place fail softly, without figures", async () => {
  const { call } = await toolsOver(survey);
  const [uncovered] = (await call(generateInsights, { prompts: ["volcanoes"] })).results;
  const [elsewhere] = (await call(generateInsights, { prompts: ["tea"], location_codes: ["Peru"] })).results;
  expect(uncovered).toMatchObject({ error: "topic_not_covered", insights: [] });
  expect(elsewhere).toMatchObject({
    error: "scope_unavailable",
    insights: [],
    inaccessible_locations: [{ name: "Peru" }],
  });
});
