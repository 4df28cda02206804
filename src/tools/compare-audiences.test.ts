import { describe, expect, test } from "vitest";
import { surveyOf, times } from "../../test/support/survey-of.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { compareAudiences } from "./compare-audiences.js";
import { exploreInsight } from "./explore-insight.js";

const questions = [
  { code: "tea", label: "Do you drink tea?", answers: ["Yes", "No"] },
  { code: "cycle", label: "Do you cycle to work?", answers: ["Yes", "No"] },
];
const audiences = [{ location: "France" }, { location: "Japan" }];

/** Half cycle everywhere; `tea` is a number of tenths. */
function place(location, size, tea, wave = "2024") {
  return times(size, {}).map((_, at) => ({
    location,
    wave,
    tea: at % 10 < tea ? "Yes" : "No",
    cycle: at % 20 < 10 ? "Yes" : "No",
  }));
}

const compare = async (places, input = {}) => {
  const { call } = await toolsOver(surveyOf({ questions, rows: places.flat() }));
  return { call, ...(await call(compareAudiences, { audiences, ...input })) };
};

describe("compare_audiences", () => {
  test("tells where places differ and where they are alike", async () => {
    const { call, differences, similarities, sources } = await compare([
      place("France", 1000, 3),
      place("Japan", 1000, 7),
      place("Peru", 100, 1),
    ]);
    expect(differences.map(({ text }) => text)).toEqual([
      "70% of people in Japan drink tea, against 30% of people in France, making people in Japan more likely to do so than people in France.",
    ]);
    expect(similarities.map(({ text }) => text)).toEqual([
      "50% of people in France cycle to work, against 50% of people in Japan, so they are alike to within 10 points.",
    ]);
    expect(sources.locations).toHaveLength(2);
    expect((await call(exploreInsight, { insight_id: similarities[0].id })).metadata.attributes[0].percentage).toBe(50);
  });

  test("equal shares in small samples are not called alike", async () => {
    const { similarities, differences, message } = await compare([place("France", 100, 5), place("Japan", 100, 5)]);
    expect([similarities, differences]).toEqual([[], []]);
    expect(message).toContain("None is shown to be alike");
  });

  test("places are compared in the waves that they share, or else the reply says so", async () => {
    const shared = await compare([
      place("France", 200, 5, "2020"),
      place("Japan", 200, 5, "2020"),
      place("Japan", 200, 9),
    ]);
    expect(shared).toMatchObject({ differences: [], sources: { waves: [{ name: "2020" }] } });
    const apart = await compare([place("France", 200, 3, "2020"), place("Japan", 200, 7)]);
    expect(apart.differences).toHaveLength(1);
    expect(apart.message).toContain("They share no wave (France in 2020 and Japan in 2024)");
  });

  test("refuses periods, and an audience given twice", async () => {
    const rows = [place("France", 100, 5, "2020"), place("France", 100, 5)];
    await expect(compare(rows, { audiences: [{ wave: "2020" }, { wave: "2024" }] })).rejects.toThrow("use trend");
    await expect(compare(rows, { audiences: [audiences[0], audiences[0]] })).rejects.toThrow("given twice");
  });
});
