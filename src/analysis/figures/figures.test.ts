import { describe, expect, test } from "vitest";
import { surveyOf, times } from "../../../test/support/survey-of.js";
import { gaveAny } from "../../survey/expression.js";
import { questionOf } from "../../survey/lookup.js";
import { DEFAULT_SCOPE as scope } from "../../survey/scope.js";
import { audienceSize } from "./audience-size.js";
import { expressionFigure } from "./expression-figure.js";
import { meanOf } from "./mean.js";
import { meanDifference } from "./moments.js";
import { tabulate } from "./tabulate.js";

const women = { question: "gender", datapoints: ["f"] };

async function rowsOf(survey, code, request = {}) {
  const [table] = await tabulate(survey, [questionOf(survey.dataset, code)], { scope, audiences: [women], ...request });
  return Object.fromEntries(table.rows.map((row) => [row.choice.code, row]));
}

describe("pooling", () => {
  const france = (wave) => ({ wave, location: "France", weight: 10 });
  const survey = surveyOf({
    questions: [{ code: "gender" }, { code: "tea" }, { code: "old" }],
    rows: [
      ...times(10, { wave: "Q1 2024", location: "France", gender: "f", tea: "yes", old: "yes" }),
      ...["Q1 2025", "Q2 2025"].flatMap((wave) => [
        ...times(30, { ...france(wave), gender: "f", tea: "yes" }),
        ...times(10, { ...france(wave), gender: "f", tea: "no" }),
        ...times(40, { ...france(wave), gender: "m", tea: "no" }),
      ]),
      ...times(20, { wave: "Q2 2025", location: "Spain", weight: 5, gender: "f", tea: "no" }),
    ],
  });

  test("a location is averaged over its waves, in the universe, the share and the effective base", async () => {
    const [figure] = (await rowsOf(survey, "tea")).yes.figures;
    expect(figure).toMatchObject({ sample: 60, baseSample: 100, universe: 300, baseUniverse: 500, percentage: 60 });
    expect(figure.effectiveBase).toBeCloseTo(100);
    expect(figure.index).toBeCloseTo((100 * 60) / ((100 * 300) / 900));
    expect(figure.datapointPercentage).toBe(100);
    expect(await audienceSize(survey, women, scope)).toMatchObject({ sample: 100, universe: 500 });
  });

  test("each question has its own default waves", async () => {
    const tables = await tabulate(survey, survey.dataset.questions.slice(1), { scope, audiences: [null] });
    const waves = tables.map(({ slices }) => [...new Set(slices.map((slice) => slice.wave))]);
    expect(waves).toEqual([["q1_2025", "q2_2025"], ["q1_2024"]]);
  });

  test("slices that lack part of the audience are left out of the baseline too", async () => {
    const { yes } = await rowsOf(survey, "tea", { audiences: [{ question: "old", datapoints: ["yes"] }] });
    expect(yes.figures[0].baseline).toMatchObject({ baseSample: 10, percentage: 100 });
  });

  test("an answer is left out where it was not offered, and a net only where none of it was", async () => {
    const spain = survey.dataset.slices.at(-1).id;
    const tea = questionOf(survey.dataset, "tea");
    const answers = tea.answers.map((answer) =>
      answer.code === "yes" ? { ...answer, notOfferedIn: [spain] } : answer,
    );
    const nets = [{ code: "any", label: "Any", answers: ["yes", "no"] }];
    const [{ rows }] = await tabulate(survey, [{ ...tea, answers, nets }], { scope, audiences: [women] });
    const bases = Object.fromEntries(rows.map(({ choice, figures }) => [choice.code, figures[0].baseSample]));
    expect(bases).toEqual({ yes: 80, no: 100, any: 100 });
  });

  test("a reader gets no figure, mean or size on a base under the minimum", async () => {
    const few = surveyOf({
      questions: [{ code: "gender" }, { code: "age" }],
      rows: [...times(29, { gender: "f", age: 20 }), ...times(30, { gender: "m", age: 40 })],
    });
    const age = questionOf(few.dataset, "age");
    const everyRoute = async (opened, audience) => [
      (await audienceSize(opened, audience, scope)).sample,
      (await tabulate(opened, [age], { scope, audiences: [audience] }))[0].rows[0].figures[0],
      (await tabulate(opened, [age], { scope, audiences: [audience] }))[0].rows[0].ofWholeAudience(0),
      await meanOf(opened, age, { scope, audience }),
      await expressionFigure(opened, women, { scope, audience }),
    ];
    const reader = { ...few, forReader: true };
    expect(await everyRoute(reader, women)).toEqual(Array(5).fill(undefined));
    expect(await everyRoute(reader, { ...women, not: true })).not.toContain(undefined);
    expect(await everyRoute(few, women)).not.toContain(undefined);
  });
});

describe("nets, means and expressions", () => {
  const survey = surveyOf({
    questions: [
      { code: "gender" },
      { code: "apps", nets: [{ code: "social", label: "Social", answers: ["a", "b"] }] },
      { code: "trust", answers: ["low", "high", { code: "dk", dontKnow: true }], scale: true },
    ],
    rows: [
      ...times(10, { gender: "f", apps: ["a", "b"], trust: "high", weight: 2 }),
      ...times(10, { gender: "f", apps: ["b"], trust: "low" }),
      ...times(10, { gender: "f", apps: ["c"], trust: "dk" }),
      ...times(10, { gender: "f", apps: null, trust: null }),
      ...times(20, { gender: "m", apps: ["c"], trust: "low" }),
    ],
  });
  const trust = questionOf(survey.dataset, "trust");

  test("a multi-select's net counts people, not mentions", async () => {
    const { social } = await rowsOf(survey, "apps");
    expect(social.figures[0]).toMatchObject({ sample: 20, percentage: 75 });
    expect(social.ofWholeAudience(0)).toBe(60);
  });

  test("don't know stays in an expression's base, as in a table's, and out of a mean", async () => {
    const figure = await expressionFigure(survey, gaveAny(trust, ["high"]), { scope, audience: women });
    expect(figure).toEqual((await rowsOf(survey, "trust")).high.figures[0]);
    expect(figure.percentage).toBe(50);
    const [low, high] = trust.answers.map((answer) => answer.score);
    const mean = await meanOf(survey, trust, { scope, audience: women });
    expect(mean).toMatchObject({ sample: 20, mean: expect.closeTo((2 * high + low) / 3) });
    expect(meanDifference(mean.cell, mean.everyone, mean.cell).overall().p).toBeLessThan(0.001);
  });

  test("a part against its whole is tested as against the rest", async () => {
    const { high } = await rowsOf(survey, "trust", { audiences: [women, null], pairs: true });
    expect(high.between(0, 1).overall()).toEqual(high.figures[0].difference.overall());
    expect(high.between(1, 0).overall().statistic).toBeCloseTo(-high.between(0, 1).overall().statistic);
  });

  test("a base audience takes the place of everyone", async () => {
    const { high } = await rowsOf(survey, "trust", { audiences: [null], base: women });
    expect(high.figures[0]).toMatchObject({ percentage: 50, index: 100 });
  });
});
