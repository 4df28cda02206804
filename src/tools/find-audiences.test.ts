import { describe, expect, test } from "vitest";
import { simulated, upTo, yesOrNo } from "../../test/support/simulated.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { audienceSize } from "../analysis/figures/audience-size.js";
import { expressionFigure } from "../analysis/figures/expression-figure.js";
import { partOf } from "../analysis/figures/part.js";
import { DEFAULT_SCOPE } from "../survey/scope.js";
import { findAudiences } from "./find-audiences.js";
import { generateInsights } from "./generate-insights.js";

const AGES = [18, 28, 38, 48, 58].map((min) => ({ code: `from${min}`, band: { min, max: min + 9 } }));
const QUESTIONS = [
  { code: "gender", role: "gender", answers: ["Female", "Male"] },
  { code: "age", role: "age", answers: AGES },
  { code: "area", label: "Urban or rural area", answers: ["City", "Town", "Village"] },
  { code: "cycle", label: "Do you cycle to work?", answers: ["Yes", "No"] },
  { code: "bike", label: "Bicycle ridden to work" },
  { code: "commute", label: "Way of getting to work" },
  ...upTo(6).map((at) => ({ code: `other${at}`, answers: ["a", "b", "c"] })),
];
const audience = { expression: { question: "cycle", datapoints: ["Yes"] }, name: "Cyclists" };

function cyclists(seed, size, rateOf) {
  return simulated(seed, size, QUESTIONS, (chance) => {
    const person = {
      gender: ["Female", "Male"][chance.pick([1, 1])],
      age: AGES[chance.pick([1, 1, 1, 1, 1])].code,
      area: ["City", "Town", "Village"][chance.pick([2, 1, 1])],
      location: ["France", "Japan"][chance.pick([1, 1])],
    };
    const cycle = yesOrNo(chance, rateOf(person));
    const others = upTo(6).map((at) => [`other${at}`, "abc"[chance.pick([3, 2, 1])]]);
    const bike = cycle === "Yes" ? ["Road", "Folding"][chance.pick([1, 1])] : null;
    return {
      ...person,
      ...Object.fromEntries(others),
      cycle,
      bike,
      commute: cycle === "Yes" && chance.uniform() < 0.4 ? "Cycle lane" : "Road",
    };
  });
}

const planted = ({ gender, age, area }) =>
  gender === "Female" && ["from28", "from38"].includes(age) && area === "City" ? 0.6 : 0.1;

describe("find_audiences", () => {
  test("names a stretch of a number's values as one range, and sets the name apart from the rate", async () => {
    const questions = [QUESTIONS[3], { code: "km", label: "Distance", type: "number" }];
    const survey = simulated(1, 2000, questions, (chance) => {
      const km = 1 + chance.pick([1, 1, 1, 1, 1, 1, 1, 1]);
      return { km, cycle: yesOrNo(chance, km <= 3 ? 0.6 : 0.1) };
    });
    const { groups } = await (await toolsOver(survey)).call(findAudiences, { audience, whole_survey: true });
    expect(groups[0].text).toMatch(/^People who answer 1 to 3 on “Distance”: \d+% of them are /);
  });

  test("recovers a planted group, and nothing that only overlaps or restates it", async () => {
    const surveys = upTo(8).map((seed) => cyclists(seed, 4000, planted));
    const { call } = await toolsOver(...surveys);
    for (const [at, { dataset }] of surveys.entries()) {
      const { groups } = await call(findAudiences, {
        audience,
        dataset_codes: [dataset.code],
        whole_survey: at % 2 === 0,
      });
      expect(groups.map(({ name }) => name)).toEqual([expect.stringMatching(/^Women aged 28–47 who .*City/)]);
    }
  }, 60_000);

  test("finds two separate groups, one of them in a place", async () => {
    const second = (person) => (person.location === "Japan" && person.age === "from58" ? 0.5 : planted(person));
    const { call } = await toolsOver(cyclists(1, 6000, second));
    const { groups } = await call(findAudiences, { audience });
    expect(groups.map(({ name }) => name).sort()).toEqual([
      "People aged 58–67 in Japan",
      expect.stringMatching(/^Women aged 28–47/),
    ]);
  });

  test("reports the half that it did not search, and its groups work as audiences", async () => {
    const survey = cyclists(1, 4000, planted);
    const { call } = await toolsOver(survey);
    const [group] = (await call(findAudiences, { audience, seed: 7 })).groups;
    const [seen, unseen] = [0, 0.5].map((from) => partOf(survey, { seed: 7, from, to: from + 0.5 }));
    const figure = await expressionFigure(unseen, audience.expression, {
      audience: group.expression,
      scope: DEFAULT_SCOPE,
    });
    expect(group).toMatchObject({ base_sample: figure.baseSample, percentage: expect.closeTo(figure.percentage, 0) });
    const sizes = await Promise.all(
      [seen, unseen].map(async (half) => (await audienceSize(half, null, DEFAULT_SCOPE)).sample),
    );
    expect(sizes[0] + sizes[1]).toBe(4000);
    expect(Math.abs(sizes[0] - 2000)).toBeLessThan(100);
    const { results } = await call(generateInsights, { prompts: ["cycle to work"], enforced_audiences: [group.id] });
    expect(results[0].insights[0].text).toContain("more likely");
  });

  test("finds a group in noise for at most 5% of surveys, and says that nothing stands out", async () => {
    const surveys = upTo(60).map((seed) => cyclists(seed, 1200, () => 0.25));
    const { call } = await toolsOver(...surveys);
    let found = 0;
    for (const { dataset } of surveys) {
      const { groups, message } = await call(findAudiences, {
        audience,
        dataset_codes: [dataset.code],
        whole_survey: true,
      });
      if (groups.length) found++;
      else expect(message).toMatch(/Nothing holds up|No simple group stands out/);
    }
    expect(found).toBeLessThanOrEqual(3);
  }, 60_000);

  test("takes a description, and refuses a behaviour that too few have", async () => {
    const { call } = await toolsOver(cyclists(1, 1000, () => 0.01));
    expect(await call(findAudiences, { behaviour: "people who cycle to work" })).toMatchObject({
      error: "base_too_small",
      groups: [],
    });
    await expect(call(findAudiences, {})).rejects.toThrow("give one of");
  });
});
