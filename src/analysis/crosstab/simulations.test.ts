import { expect, test } from "vitest";
import { crosstabOf, gave } from "../../../test/support/crosstabs.js";
import { mostByChance } from "../../../test/support/simulated.js";
import { surveyOf } from "../../../test/support/survey-of.js";
import { chanceFrom } from "../../stats/chance.js";

const SHARES = [0.45, 0.3, 0.15, 0.1];
const MEAN = SHARES.reduce((sum, share, at) => sum + share * (at + 1), 0);
const ANSWERS = ["0", "1", "2", "3"];

/** Every question is drawn on its own. In the first `planted`, group "0" gives the last answer more often. */
function randomSurvey(seed, size, questions, planted = 0) {
  const chance = chanceFrom(seed);
  const codes = Array.from({ length: questions }, (_, at) => `q${at}`);
  const rows = Array.from({ length: size }, (_, at) => {
    const group = String(chance.pick([0.4, 0.35, 0.25]));
    const answer = (position) =>
      position < planted && group === "0" && chance.uniform() < 0.25 ? 3 : chance.pick(SHARES);
    return {
      ...Object.fromEntries(codes.map((code, position) => [code, String(answer(position))])),
      group,
      a: String(chance.uniform() < 0.6),
      b: String(chance.uniform() < 0.7),
      weight: Math.exp(0.4 * chance.normal()),
      location: at % 2 ? "France" : "Spain",
    };
  });
  const banner = [{ code: "group", answers: ["0", "1", "2"] }, { code: "a" }, { code: "b" }];
  return {
    codes,
    survey: surveyOf({
      questions: [...codes.map((code) => ({ code, answers: ANSWERS, scale: true })), ...banner],
      rows,
    }),
  };
}

async function simulate(runs, size, questions, planted, given) {
  const reports = [];
  for (let seed = 1; seed <= runs; seed++) {
    const { survey, codes } = randomSurvey(seed, size, questions, planted);
    reports.push(await crosstabOf(survey, { rows: codes, ...given }));
  }
  return reports;
}

const average = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const columns = ["group", gave("a", "true"), gave("b", "true")];

test("95% intervals cover the true share, and the true mean, 93% to 97% of the time", async () => {
  const reports = await simulate(20, 500, 30, 0, { columns: ["group"], metrics: ["interval"], tests: false });
  const tables = reports.flatMap((report) => report.tables);
  for (const [at, truth] of [...SHARES.map((share) => 100 * share), MEAN].entries()) {
    const covered = tables.flatMap(({ rows }) =>
      [1, 2, 3].map((column) => rows[at].interval_low[column] <= truth && truth <= rows[at].interval_high[column]),
    );
    expect(average(covered)).toBeGreaterThan(0.93);
    expect(average(covered)).toBeLessThan(0.97);
  }
}, 60_000);

test("where nothing differs, no more crosstabs have a letter than a 5% rate explains, overlapping columns included", async () => {
  const runs = 300;
  const reports = await simulate(runs, 400, 3, 0, { columns });
  const lettered = reports.map(({ tables }) => tables.some(({ rows }) => rows.some((row) => row.letters)));
  expect(lettered.filter(Boolean).length).toBeLessThanOrEqual(mostByChance(runs));
}, 60_000);

test("where some things differ, they are found, and at most 5% of letters are false", async () => {
  const reports = await simulate(25, 900, 12, 3, { columns });
  const falseShares = reports.map(({ tables }) => {
    const letters = tables.flatMap(({ rows }, table) =>
      rows.flatMap((row) =>
        (row.letters ?? []).flatMap((marks, column) =>
          marks.split(" ").flatMap((mark) => (mark ? table >= 3 || (column !== 1 && mark !== "A") : [])),
        ),
      ),
    );
    return average(letters);
  });
  expect(average(falseShares)).toBeLessThanOrEqual(0.05);
  expect(average(reports.map(({ tables }) => tables[0].rows[3].letters?.[1] === "B C"))).toBeGreaterThan(0.9);
}, 60_000);
