import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { crosstabOf, gave } from "../../../test/support/crosstabs.js";
import { surveyOf } from "../../../test/support/survey-of.js";
import { questionOf } from "../../survey/lookup.js";
import { DEFAULT_SCOPE } from "../../survey/scope.js";
import { bannerOf } from "../figures/banner/banner.js";
import { questionLines } from "../figures/banner/lines.js";

const expected = JSON.parse(readFileSync("test/fixtures/crosstab/expected.json", "utf8"));
const { people } = expected;
const survey = surveyOf({
  questions: [
    {
      code: "trust",
      answers: ["1", "2", "3", "4"],
      scale: true,
      nets: [{ code: "top", label: "Top", answers: ["3", "4"] }],
    },
    { code: "pet", answers: ["cat", "dog", "none"] },
    { code: "group", answers: ["x", "y", "z"] },
    ...["hours", "a", "b"].map((code) => ({ code })),
  ],
  rows: people.weight.map((weight, at) => ({
    ...Object.fromEntries(
      ["location", "group", "a", "b", "trust", "pet"].map((code) => [code, String(people[code][at])]),
    ),
    hours: people.hours[at],
    weight,
  })),
});
const near = (values) => values.map((value) => expect.closeTo(value, 6));
const questions = (...codes) => codes.map((code) => questionOf(survey.dataset, code));

test("shares, means, effective bases, intervals and letters are R's", async () => {
  const { tables } = await crosstabOf(survey, {
    rows: ["trust", "pet"],
    columns: ["group"],
    metrics: ["percentage", "interval"],
  });
  const ours = tables.flatMap(({ rows, bases }) =>
    rows.map((row) => ({
      values: row.mean ?? row.percentage,
      effective: bases.effective,
      low: row.interval_low,
      high: row.interval_high,
      letters: row.letters ?? ["", "", "", ""],
    })),
  );
  expect(ours).toEqual(
    expected.rows.map(({ values, effective, low, high, letters }) => ({
      values: near(values),
      effective: near(effective),
      low: near(low),
      high: near(high),
      letters,
    })),
  );
});

test("each pair's p-values are R's", async () => {
  const pairs = [
    [0, 1],
    [0, 2],
    [1, 2],
  ] as const;
  const members = ["x", "y", "z"].map((code) => gave("group", code).expression);
  const banner = await bannerOf(survey, { scope: DEFAULT_SCOPE }, members, pairs);
  const [trust, pet] = (await questionLines(banner, questions("trust", "pet"))).map(({ lines }) =>
    lines.map(({ line }) => line),
  );
  const { mean } = (await questionLines(banner, questions("trust")))[0]!;
  for (const [at, line] of [...trust!, mean!, ...pet!].entries()) {
    const differences = pairs.map((pair) => line.between(pair)!);
    expect(differences.map((each) => each.overall().p)).toEqual(near(expected.rows[at].p));
    // R's test of means within locations is a design-based regression, so it is only close.
    const within = expected.rows[at].within.map((p) => expect.closeTo(p, line === mean ? 1 : 6));
    expect(differences.map((each) => each.withinSlices()!.p)).toEqual(within);
  }
});

test("the means of overlapping audiences are tested much as a design-based contrast is", async () => {
  const members = ["a", "b"].map((code) => gave(code, "1").expression);
  const banner = await bannerOf(survey, { scope: DEFAULT_SCOPE }, members, [[0, 1]]);
  const { mean: line } = (await questionLines(banner, questions("hours")))[0]!;
  expect(line!.figures().map((figure) => figure!.mean)).toEqual(near(expected.overlap.means));
  expect(line!.between([0, 1])!.overall().statistic / expected.overlap.statistic).toBeCloseTo(1, 1);
});
