import { expect, test } from "vitest";
import { audienceOf } from "../../../test/support/insights.js";
import { simulated, upTo, yesOrNo } from "../../../test/support/simulated.js";
import { countries } from "../../survey/countries.js";
import { DEFAULT_SCOPE } from "../../survey/scope.js";
import { pageOf } from "../paging.js";
import { prospectsOf } from "./candidates.js";
import { findInsights, ranked, scoringFor } from "./find-insights.js";
import { findingOf } from "./finding.js";
import { study } from "./study.js";

const codes = upTo(70).map((at) => `q${at}`);
const questions = [{ code: "club" }, { code: "team" }, ...codes.map((code) => ({ code, answers: ["Yes", "No"] }))];
const places = countries().slice(0, 30);

/** Members live mostly in the north, which alone explains their large differences. Only the last five are their own. */
const survey = simulated(1, 6000, questions, (chance, position) => {
  const north = position % 2;
  const club = yesOrNo(chance, north ? 0.8 : 0.2);
  const shareOf = (at) => (at < 65 ? 0.2 + 0.5 * north : club === "Yes" ? 0.55 : 0.4);
  const answers = Object.fromEntries(codes.map((code, at) => [code, yesOrNo(chance, shareOf(at))]));
  return { location: places[position % 30].name, club, team: yesOrNo(chance, 0.3), ...answers };
});
const [members, players] = ["club", "team"].map((code) => audienceOf(code, { question: code, datapoints: ["Yes"] }));
const profile = { prompt: "", topic: { kind: "profile", favoured: [] }, scope: DEFAULT_SCOPE };
const summary = ({ table, row, verdict, lead }) => [table.question.code, row.choice.code, verdict, lead];

test.each([
  [[members], 0],
  [[members], 20],
  [[members, players], 0],
])("a page from merged slices is the one that testing every row would give (%#)", async (audiences, offset) => {
  const request = { ...profile, audiences, limit: 8, offset };
  const { dataset } = survey;
  const { kept, detail, cutoff } = await study(survey, request, (rows) => rows);
  expect(detail.of(kept[0][0])).toBeUndefined();
  await detail.fetch(dataset.questions);
  const scoring = { ...scoringFor(dataset, request, dataset.slices), cutoff };
  const order = ranked(dataset, prospectsOf(kept.flat().map(detail.of)), scoring);
  const judge = (examined) => findingOf(examined, cutoff, audiences);
  const expected = pageOf(order.findings(judge), request);
  const { findings, hasMore } = await findInsights(survey, request);
  expect([findings.map(summary), hasMore]).toEqual([expected.items.map(summary), expected.hasMore]);
});

test("large differences that come only from place give way to small ones that hold within it", async () => {
  const { findings } = await findInsights(survey, { ...profile, audiences: [members], limit: 20 });
  const verdicts = new Map(findings.map(({ table, verdict }) => [table.question.code, verdict]));
  expect(codes.slice(65).map((code) => verdicts.get(code))).toEqual(Array(5).fill("clear"));
  expect([...verdicts.values()].filter((verdict) => verdict === "confounded").length).toBeGreaterThan(8);
});
