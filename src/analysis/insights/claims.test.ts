import { describe, expect, test } from "vitest";
import { audienceOf, textsOf } from "../../../test/support/insights.js";
import { surveyOf, times } from "../../../test/support/survey-of.js";
import { chanceFrom } from "../../stats/chance.js";

const CLAIM = /(more|less|most) likely/;
const group = audienceOf("members", { question: "group", datapoints: ["in"] });
const SHARES = [0.5, 0.25, 0.12, 0.08, 0.04, 0.01];

/** Every column is drawn on its own, but for `lift`, which members have on the first answer of `q0`. */
function randomSurvey(seed, { size, questions, members, lift = 0, scale = 1 }) {
  const chance = chanceFrom(seed);
  const codes = Array.from({ length: questions }, (_, position) => `q${position}`);
  const rows = Array.from({ length: size }, (_, position) => {
    const member = chance.uniform() < members;
    const answer = (code) => (code === "q0" && member && chance.uniform() < 2 * lift ? 0 : chance.pick(SHARES));
    return {
      ...Object.fromEntries(codes.map((code) => [code, `a${answer(code)}`])),
      group: member ? "in" : "out",
      weight: scale * Math.exp(0.4 * chance.normal()),
      location: position % 2 ? "France" : "Spain",
    };
  });
  return surveyOf({ questions: ["group", ...codes].map((code) => ({ code })), rows });
}

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);

describe("on seeded surveys", () => {
  test("independent columns yield a claim for at most 5% of prompts", async () => {
    let claimed = 0;
    let prompts = 0;
    for (const seed of seeds(40)) {
      const survey = randomSurvey(seed, { size: 1500, questions: 40, members: 0.3 });
      for (const position of seeds(20)) {
        const audience = audienceOf("some", { question: `q${position}`, datapoints: [`a${position % 4}`] });
        const topic = position % 2 ? undefined : seeds(4).map((step) => `q${position + step}`);
        const texts = await textsOf(survey, [audience], topic);
        expect(texts.length).toBeGreaterThan(0);
        prompts++;
        if (texts.some((text) => CLAIM.test(text))) claimed++;
      }
    }
    expect(claimed / prompts).toBeLessThanOrEqual(0.05);
  });

  test("a planted effect of ten points among 2,000 is found", async () => {
    let found = 0;
    for (const seed of seeds(20)) {
      const survey = randomSurvey(seed, { size: 2000, questions: 1, members: 0.5, lift: 0.1 });
      const [first] = await textsOf(survey, [group], ["q0"]);
      if (/“q0”.*(more|less) likely/.test(first)) found++;
    }
    expect(found).toBeGreaterThanOrEqual(17);
  });

  test("multiplying all weights changes no sentence", async () => {
    const design = { size: 1000, questions: 8, members: 0.4, lift: 0.2 };
    const [plain, ...scaled] = await Promise.all(
      [1, 1e-4, 73_000].map((scale) => textsOf(randomSurvey(1, { ...design, scale }), [group])),
    );
    expect(plain[0]).toMatch(CLAIM);
    expect(scaled).toEqual([plain, plain]);
  });
});

function teaSurvey(...cells) {
  const rows = cells.flatMap(([yes, no, row]) => [
    ...times(yes, { ...row, tea: "Yes" }),
    ...times(no, { ...row, tea: "No" }),
  ]);
  return surveyOf({ questions: [{ code: "group" }, { code: "tea", label: "Do you drink tea?" }], rows });
}

describe("a claim", () => {
  const paradox = teaSurvey(
    [300, 100, { group: "in", location: "Ireland" }],
    [80, 20, { group: "out", location: "Ireland" }],
    [15, 85, { group: "in", location: "Italy" }],
    [80, 320, { group: "out", location: "Italy" }],
  );

  test("is not made where the slices reverse it", async () => {
    const [text] = await textsOf(paradox, [group], ["tea"]);
    expect(text).toMatch(/^63% of members drink tea, against 48% .* comes from where or when they were surveyed/);
    expect(text).not.toMatch(CLAIM);
  });

  test("need not hold within slices for an audience defined by place", async () => {
    const [text] = await textsOf(paradox, [audienceOf("the Irish", { locations: ["Ireland"] })], ["tea"]);
    expect(text).toMatch(/^76% of the Irish drink tea, making them 60% more likely to do so than the average person/);
  });

  test("is not made on an expected cell under five", async () => {
    const [text] = await textsOf(teaSurvey([8, 32, { group: "in" }], [12, 948, { group: "out" }]), [group], ["tea"]);
    expect(text).toBe(
      "20% of members drink tea, which is not clearly different from 2% for the average person (low base).",
    );
  });

  test("between overlapping audiences rests on those who are in only one", async () => {
    const survey = teaSurvey([500, 500, { group: "both" }], [40, 10, { group: "a" }], [10, 40, { group: "b" }]);
    const [a, b] = ["a", "b"].map((code) => audienceOf(`${code}s`, { question: "group", datapoints: [code, "both"] }));
    // As separate samples of 1,050, these shares would not differ (p = 0.19).
    expect(await textsOf(survey, [b, a], ["tea"])).toEqual([
      "51% of as drink tea, against 49% of bs, making as more likely to do so than bs.",
    ]);
  });
});
