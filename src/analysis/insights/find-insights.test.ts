import { describe, expect, test } from "vitest";
import { audienceOf, textsOf } from "../../../test/support/insights.js";
import { surveyOf, times } from "../../../test/support/survey-of.js";
import { ROUTED_PAST } from "../../survey/responses.js";

const young = audienceOf("the young", { question: "age", range: { lt: 30 } });
const points = ["Strongly disagree", "Disagree", "Agree", "Strongly agree"];
const nets = [
  { code: "low", label: "Disagree", answers: points.slice(0, 2) },
  { code: "high", label: "Agree", answers: points.slice(2) },
];

/** A person's answers go round in cycles of different lengths, and lean one way for the young. */
function person(isYoung, n) {
  const lean = (cycle, ifYoung, ifOld) => n % cycle < (isYoung ? ifYoung : ifOld);
  const car = lean(5, 2, 4);
  return {
    age: isYoung ? 20 : 50,
    born: isYoung ? "Later" : "Earlier",
    cohort: `${isYoung ? "A" : "B"}${n % 3}`,
    minutes: lean(7, 6, 1) ? "Short" : "Long",
    car: car ? "Yes" : "No",
    brand: car ? (lean(3, 2, 1) ? "Fiat" : "Volvo") : ROUTED_PAST,
    risk: points[(lean(11, 8, 3) ? 2 : 0) + (n % 2)],
    vote: lean(13, 9, 1) ? "dk" : ["Red", "Blue", "Green"][n % 3],
    apps: [lean(4, 2, 1) && "TikTok", lean(19, 15, 15) && "YouTube"].filter(Boolean),
  };
}

const survey = surveyOf({
  questions: [
    { code: "age", role: "age" },
    { code: "born", derivedFrom: ["age"] },
    { code: "cohort" },
    { code: "minutes", fieldwork: true },
    { code: "car", label: "Do you own a car?" },
    { code: "brand", label: "Which brand do you drive?", routedFrom: { question: "car", answers: ["Yes"] } },
    { code: "risk", label: "I enjoy taking risks", answers: points, scale: true, nets },
    { code: "vote", answers: ["Red", "Blue", "Green", { code: "dk", label: "Don't know", dontKnow: true }] },
    { code: "apps", label: "Which of these apps do you use?" },
    { code: "past" },
  ],
  rows: [
    ...times(40, { wave: "2019", age: 20, past: "Yes" }),
    ...Array.from({ length: 1200 }, (_, n) => ({ wave: "2024", ...person(n < 600, n % 600) })),
  ],
});

describe("a profile", () => {
  test("leaves out the definition, its recodes, fieldwork and don't know", async () => {
    const texts = (await textsOf(survey, [young], undefined, { limit: 20 })).join("\n");
    expect(texts).toMatch(/TikTok/);
    expect(texts).not.toMatch(/aged|born|cohort|minutes|Don't know/);
  });

  test("gives one side of a yes or no, and one net of a scale", async () => {
    const texts = await textsOf(survey, [young], undefined, { limit: 20 });
    expect(texts.filter((text) => /^\d+% of the young (do not )?own a car/.test(text))).toEqual([
      "40% of the young own a car, making them 33% less likely to do so than the average person.",
    ]);
    expect(texts.filter((text) => /risks/.test(text))).toEqual([
      expect.stringMatching(/^73% of the young agree that they enjoy taking risks, making them \d+% more likely/),
    ]);
  });

  test("keeps a multi-select's other options, but not the filter that an audience passed", async () => {
    const users = audienceOf("users", { question: "apps", datapoints: ["TikTok"] });
    expect(await textsOf(survey, [users], ["apps"])).toEqual([expect.stringMatching(/use YouTube/)]);
    const drivers = audienceOf("drivers", { question: "brand", datapoints: ["Fiat"] });
    expect(await textsOf(survey, [drivers], ["car"])).toEqual([expect.stringMatching(/^restates_audience/)]);
  });

  test("goes on from an offset", async () => {
    const all = await textsOf(survey, [young], undefined, { limit: 4 });
    expect(await textsOf(survey, [young], undefined, { limit: 2, offset: 2 })).toEqual(all.slice(2));
  });
});

test("a routed question names its filter, and ends with the share of the whole audience", async () => {
  expect(await textsOf(survey, [young], ["brand"])).toEqual([
    "67% of the young who own a car drive Fiat, making them 50% more likely to do so than the average person asked. That is 27% of all the young.",
  ]);
});

test("with no audience, answers rank by share and nothing is claimed", async () => {
  expect(await textsOf(survey, [], ["apps"])).toEqual([
    "79% of respondents use YouTube.",
    "38% of respondents use TikTok.",
  ]);
});

test("an audience's answers can rank by share, or come as a whole distribution", async () => {
  const first = async (ranking) => (await textsOf(survey, [young], ["apps"], { ranking }))[0];
  expect([await first("difference"), await first("share")]).toEqual([
    expect.stringMatching(/TikTok/),
    expect.stringMatching(/YouTube, which is not clearly different/),
  ]);
  const distribution = await textsOf(survey, [young], ["vote"], { ranking: "distribution" });
  expect(distribution.map((text) => text.match(/“(\w+)”/)[1])).toEqual(["Red", "Blue", "Green"]);
});

describe("a soft failure", () => {
  test("names the waves that asked", async () => {
    const [text] = await textsOf(survey, [], ["past"], { scope: { locations: [], waves: ["2024"] } });
    expect(text).toMatch(/^topic_not_in_scope: .* asked in 2019\.$/);
  });

  test("is given under the minimum base", async () => {
    const few = surveyOf({
      questions: [{ code: "age" }, { code: "tea" }],
      rows: [...times(29, { age: 20, tea: "Yes" }), ...times(99, { age: 50, tea: "No" })],
    });
    expect(await textsOf(few, [young], ["tea"])).toEqual([expect.stringMatching(/^base_too_small/)]);
  });
});

test("an option that the audience's own rules out is no insight", async () => {
  const pets = surveyOf({
    questions: [{ code: "pets", label: "Which pets do you have?" }],
    rows: [
      ...times(100, { pets: ["Cat"] }),
      ...times(50, { pets: ["Cat", "Dog"] }),
      ...times(200, { pets: ["Pet-free"] }),
    ],
  });
  const cats = audienceOf("cat owners", { question: "pets", datapoints: ["Cat"] });
  expect(await textsOf(pets, [cats], ["pets"])).toEqual([expect.stringMatching(/^33% of cat owners .*dog/i)]);
});
