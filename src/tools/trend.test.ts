import { describe, expect, test } from "vitest";
import { type Row, surveyOf, times } from "../../test/support/survey-of.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { insightTrend } from "../analysis/trends/insight-trend.js";
import { chatGwi } from "./chat-gwi.js";
import { exploreInsight } from "./explore-insight.js";
import { generateInsights } from "./generate-insights.js";
import { trend } from "./trend.js";

const cycling = { code: "cycle", label: "Do you cycle to work?", answers: ["Yes", "No"] };
const cyclists = { expression: { question: "cycle", datapoints: ["Yes"] }, name: "Cyclists" };
const YES = { question: "cycle", datapoint: "Yes" };

function slice(wave, location, yes, size = 200, more: Row = {}) {
  return [
    ...times(yes, { wave, location, cycle: "Yes", ...more }),
    ...times(size - yes, { wave, location, cycle: "No", ...more }),
  ];
}

const tracker = (...slices) => surveyOf({ questions: [cycling], rows: slices.flat() });
const rising = () =>
  tracker(slice("2021", "France", 40), times(200, { wave: "2022", location: "France" }), slice("2023", "France", 80));

describe("trend", () => {
  test("words the latest share first, and leaves a wave that did not ask as a gap", async () => {
    const { call } = await toolsOver(rising());
    const [found] = (await call(trend, YES)).trends;
    expect(found.text).toBe("In 2023, 40% of respondents cycle to work, up from 20% in 2021 (asked in 2021 and 2023).");
    expect(found.waves[1]).toEqual({ wave: "2022", gap: "not_asked" });
    expect(found.waves[2].change).toEqual({ points: 20, verdict: "up" });
  });

  test("a country joining is no trend, and is named", async () => {
    const { call } = await toolsOver(
      tracker(slice("2021", "France", 40), slice("2022", "France", 40), slice("2022", "Peru", 190)),
    );
    for (const input of [YES, { size_of: cyclists }, {}]) {
      const { trends, message, sources } = await call(trend, input);
      expect(trends[0]).toMatchObject({ change: { points: 0, verdict: "not_clear" }, dropped_locations: ["Peru"] });
      expect(message).toContain("Peru is left out");
      expect(sources.locations.map(({ name }) => name)).toEqual(["France"]);
    }
  });

  test("nor is a country's sample growing", async () => {
    const first = [slice("2021", "France", 40), slice("2021", "Peru", 160)];
    const { call } = await toolsOver(tracker(...first, slice("2022", "France", 40), slice("2022", "Peru", 800, 1000)));
    const [found] = (await call(trend, YES)).trends;
    expect(found.change.verdict).toBe("mix_of_locations");
    expect(found.text).toContain("the change comes from the mix of locations");
  });

  test("refuses waves that have no location in common, and a lone wave", async () => {
    const { call } = await toolsOver(tracker(slice("2021", "France", 40), slice("2022", "Peru", 160)));
    expect(await call(trend, YES)).toMatchObject({
      error: "topic_not_in_scope",
      message: expect.stringContaining("2021: France; 2022: Peru"),
    });
    expect((await call(trend, { ...YES, wave_codes: ["2021"] })).message).toContain("needs two waves");
  });

  test("an answer that a wave did not offer is a gap there, and its arrival is remarked on", async () => {
    const answers = ["Yes", "No", { code: "Sometimes", notOfferedIn: [0] }];
    const sometimes = (wave) => times(100, { wave, location: "France", cycle: "Sometimes" });
    const rows = [
      slice("2021", "France", 100),
      slice("2022", "France", 50),
      sometimes("2022"),
      slice("2023", "France", 50),
      sometimes("2023"),
    ].flat();
    const { call } = await toolsOver(surveyOf({ questions: [{ ...cycling, answers }], rows }));
    const { trends } = await call(trend, { question: "cycle" });
    expect(trends[0].text).toContain("the answers on offer changed");
    expect(trends[2].waves[0]).toEqual({ wave: "2021", gap: "not_asked" });
  });

  test("tells of a peak that the first and the latest wave would hide", async () => {
    const { call } = await toolsOver(
      tracker(slice("2021", "France", 40), slice("2022", "France", 100), slice("2023", "France", 44)),
    );
    expect((await call(trend, YES)).trends[0].text).toMatch(
      /not clearly different from 20% in 2021\. The share rose from 20% in 2021 to 50% in 2022\.$/,
    );
  });

  test("gives no figure on too small a base, and a reader none that tells a small audience's size", async () => {
    const { call } = await toolsOver(
      tracker(
        slice("2020", "France", 5, 20),
        slice("2021", "France", 4),
        slice("2022", "France", 60),
        slice("2023", "France", 80),
      ),
    );
    const gaps = async (caller) =>
      (await call(trend, { size_of: cyclists }, caller)).trends[0].waves.map(({ gap }) => gap);
    expect(await gaps(undefined)).toEqual(["base_too_small", undefined, undefined, undefined]);
    expect(await gaps({ name: "guest", role: "reader" })).toEqual([
      "base_too_small",
      "base_too_small",
      undefined,
      undefined,
    ]);
  });

  test("its insights open, and any insight has a trend", async () => {
    const { call, contextFor } = await toolsOver(rising());
    for (const input of [YES, { size_of: cyclists }]) {
      const [{ id }] = (await call(trend, input)).trends;
      const { attributes } = (await call(exploreInsight, { insight_id: id })).metadata;
      expect(attributes.filter(({ headline }) => headline)).toMatchObject([
        { wave: "2023", percentage: 40, significant: true },
        { wave: "2021", percentage: 20, significant: false },
      ]);
    }
    const [{ id }] = (await call(generateInsights, { prompts: ["cycle to work"] })).results[0].insights;
    expect(await insightTrend(contextFor().view, id)).toMatchObject([{ overall: { points: 20, verdict: "clear" } }]);
  });

  test("names the nearest code to a wrong one", async () => {
    const { call } = await toolsOver(rising());
    await expect(call(trend, { question: "cycle", datapoint: "Yess" })).rejects.toThrow('nearest: "Yes"');
    await expect(call(trend, { question: "cycle", topic: "cycling" })).rejects.toThrow("give one of");
  });
});

describe("the trend of a mean", () => {
  const hours = { code: "hours", label: "Hours worked" };
  const around = (mean, wave, location, size = 200) =>
    times(size, {}).map((_, i) => ({ wave, location, hours: mean + (i % 5) - 2 }));
  const toolsFor = (...slices) => toolsOver(surveyOf({ questions: [hours], rows: slices.flat() }));
  const meanOn = async (...slices) => (await (await toolsFor(...slices)).call(trend, { question: "hours" })).mean;

  test("is tested wave by wave, without a country that joins or a wave that is too small", async () => {
    const mean = await meanOn(
      around(30, "2021", "France"),
      around(90, "2022", "France", 10),
      around(32, "2023", "France"),
      around(31, "2024", "France"),
      around(60, "2024", "Peru"),
    );
    expect(mean.text).toBe(
      "The mean of “Hours worked” was 31.00 in 2024, up from 30.00 in 2021 (France only). It fell from 32.00 in 2023 to 31.00 in 2024.",
    );
    expect(mean.waves).toMatchObject([
      { mean: 30, base_sample: 200 },
      { gap: "base_too_small" },
      { mean: 32, change: { points: 2, verdict: "up" } },
      { mean: 31, change: { points: -1, verdict: "down" } },
    ]);
  });

  test("is not moved by one country's sample growing", async () => {
    const mean = await meanOn(
      around(30, "2021", "France"),
      around(40, "2021", "Peru"),
      around(30, "2022", "France"),
      around(40, "2022", "Peru", 800),
    );
    expect(mean.change).toEqual({ points: 3, verdict: "mix_of_locations" });
  });

  test("comes once, and leads a chat's answer", async () => {
    const { call } = await toolsFor(around(30, "2021", "France"), around(32, "2022", "France"));
    expect((await call(trend, { question: "hours", offset: 1 })).mean).toBeUndefined();
    const { message } = await call(chatGwi, { prompt: "How have average hours worked changed?" });
    expect(message).toContain("The mean of “Hours worked” was 32.00 in 2022, up from 30.00 in 2021.");
  });

  test.each([
    [[], 0],
    [[0], undefined],
  ])("needs a scale to keep its points (the top one not offered in %j)", async (notOfferedIn, points) => {
    const answers = ["Poor", "Fair", "Good", { code: "Superb", notOfferedIn }];
    const rows = ["2021", "2022"].flatMap((wave) => ["Poor", "Good"].flatMap((q) => times(50, { wave, q })));
    const { call } = await toolsOver(surveyOf({ questions: [{ code: "q", answers, scale: true }], rows }));
    expect((await call(trend, { question: "q" })).mean?.change.points).toBe(points);
  });
});
