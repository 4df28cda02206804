import { describe, expect, test } from "vitest";
import expected from "../../../test/fixtures/trends/expected.json" with { type: "json" };
import { mostByChance, simulated, upTo, yesOrNo } from "../../../test/support/simulated.js";
import { surveyOf, times } from "../../../test/support/survey-of.js";
import { twoSided } from "../../stats/proportions.js";
import { DEFAULT_SCOPE } from "../../survey/scope.js";
import { tabulateByWave } from "../figures/by-wave.js";
import { findTrends } from "./find-trends.js";

const request = { scope: DEFAULT_SCOPE, limit: 5 };

describe("agrees with R", () => {
  const { wave, location, weight, yes, hours } = expected.people;
  const rows = wave.map((name, at) => ({
    wave: name,
    location: location[at],
    weight: weight[at],
    q: yes[at] ? "Yes" : "No",
    hours: hours[at],
  }));
  const survey = surveyOf({ questions: [{ code: "q", answers: ["Yes", "No"] }, { code: "hours" }], rows });
  const { dataset } = survey;

  test("on shares, intervals and which changes count", async () => {
    const subject = { kind: "question", question: dataset.questions[0], answers: ["Yes"] };
    const [{ series }] = (await findTrends(survey, { ...request, subject })).items;
    for (const [at, { percentage, effectiveBase, interval }] of expected.points.entries()) {
      expect(series.points[at]).toMatchObject({
        figure: { percentage: expect.closeTo(percentage, 8), effectiveBase: expect.closeTo(effectiveBase, 8) },
        interval: { low: expect.closeTo(interval[0], 8), high: expect.closeTo(interval[1], 8) },
      });
    }
    const changes = [series.points[1].change, series.points[2].change, series.overall];
    expect(changes.map(({ verdict }) => verdict === "clear")).toEqual(expected.found);
  });

  test("on means and their intervals", async () => {
    const subject = { kind: "question", question: dataset.questions[1] };
    const { mean } = await findTrends(survey, { ...request, subject });
    expect(mean.points).toMatchObject(
      expected.means.map(({ mean, interval }) => ({
        figure: { mean: expect.closeTo(mean, 8) },
        interval: { low: expect.closeTo(interval[0], 6), high: expect.closeTo(interval[1], 6) },
      })),
    );
  });

  test.each(expected.changes)("on the tests of wave $later against wave $earlier", async (change) => {
    const [table] = await tabulateByWave(survey, dataset.questions, { ...dataset, audience: null });
    const difference = table.rows[0].between(change.later, change.earlier);
    expect(twoSided(difference.overall().statistic)).toBeCloseTo(change.p, 9);
    expect(difference.withinSlices().p).toBeCloseTo(change.withinP, 9);
    expect(difference.gap().error).toBeCloseTo(change.agrestiCaffoError, 9);
  });
});

test("a long list's answers come in the order of their shares in the latest wave", async () => {
  const earlier = { Alder: 90, Birch: 10, Cedar: 20 };
  const counts = { 2020: earlier, 2021: earlier, 2022: { Birch: 30, Cedar: 70 } };
  const rows = Object.entries(counts).flatMap(([wave, trees]) =>
    Object.entries(trees).flatMap(([q, count]) => times(count, { wave, q })),
  );
  const survey = surveyOf({
    questions: [{ code: "q", answers: [{ code: "Alder", notOfferedIn: [2] }, "Birch", "Cedar", "Elm", "Fir", "Oak"] }],
    rows,
  });
  const subject = { kind: "question", question: survey.dataset.questions[0] };
  const { items } = await findTrends(survey, { ...request, subject });
  expect(items.map(({ series }) => series.choice.code)).toEqual(["Cedar", "Birch", "Alder", "Elm", "Fir"]);
});

describe("on seeded trackers, which a very different country joins", () => {
  const questions = upTo(6).map((at) => ({ code: `q${at}`, answers: ["Yes", "No"] }));

  async function movers(seed, rise) {
    const survey = simulated(seed, 900, questions, (chance, position) => {
      const wave = position % 3;
      const location = wave === 2 && position % 5 < 2 ? "Peru" : ["France", "Japan"][position % 2];
      const share = (at) => (location === "Peru" ? 0.9 : 0.1 + at / 24 + (at === 4 ? (rise * wave) / 2 : 0));
      const answers = questions.map(({ code }, at) => [code, yesOrNo(chance, share(at))]);
      return { wave: `${2021 + wave}`, location, ...Object.fromEntries(answers) };
    });
    return (await findTrends(survey, { ...request, subject: { kind: "profile", favoured: [] } })).items;
  }

  test("those in which nothing moves yield a claim no more often than a 5% rate explains", async () => {
    let claimed = 0;
    for (const seed of upTo(400)) {
      const trends = await movers(seed, 0);
      expect(trends).not.toEqual([]);
      if (trends.some(({ insight }) => /up from|down from|rose|fell/.test(insight.text))) claimed++;
    }
    expect(claimed).toBeLessThanOrEqual(mostByChance(400));
  }, 60_000);

  test("a planted rise comes first", async () => {
    for (const seed of upTo(10)) {
      expect((await movers(seed, 0.35))[0].series).toMatchObject({
        question: { code: "q4" },
        overall: { verdict: "clear" },
      });
    }
  });
});
