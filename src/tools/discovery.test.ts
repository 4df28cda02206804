import { describe, expect, test } from "vitest";
import { surveyOf, times } from "../../test/support/survey-of.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { ALL_TOOLS, V2_TOOLS } from "./catalogue.js";
import { exploreDatasets } from "./explore-datasets.js";
import { getSkills } from "./get-skills.js";
import { globalFilters } from "./global-filters.js";
import { listDatasets } from "./list-datasets.js";
import { searchAudiences } from "./search-audiences.js";
import { SKILLS } from "./skills/skills.js";

const questions = [
  { code: "gender", role: "gender" },
  { code: "generation", role: "generation" },
];
const rowsIn = (location, waves) =>
  waves.flatMap((wave) => [
    ...times(3, { location, wave, gender: "Female", generation: "Gen Z" }),
    ...times(2, { location, wave, gender: "Male", generation: "Gen X" }),
  ]);
const QUARTERS = ["Q4 2024", "Q1 2025", "Q2 2025", "Q3 2025", "Q4 2025"];
const tracker = surveyOf({
  code: "tracker",
  questions,
  rows: [...rowsIn("UK", QUARTERS), ...rowsIn("Peru", ["Q4 2024"])],
});
const poll = (overrides) => surveyOf({ code: "poll", questions, rows: rowsIn("Kenya", ["2019"]), ...overrides });

describe("global_filters", () => {
  test("gives default waves only where the dataset is settled", async () => {
    const { call } = await toolsOver(tracker, poll());
    const wavesFor = async (input) => (await call(globalFilters, input)).global_filters.wave_codes;
    expect(await wavesFor({ prompt: "music" })).toEqual([]);
    expect(await wavesFor({ prompt: "music", dataset_codes: ["tracker"] })).toEqual([
      "q1_2025",
      "q2_2025",
      "q3_2025",
      "q4_2025",
    ]);
    expect(await wavesFor({ prompt: "music in Peru", dataset_codes: ["tracker"] })).toEqual(["q4_2024"]);
  });

  test("never puts the default waves in place of a period that the data lacks", async () => {
    const { call } = await toolsOver(tracker);
    expect((await call(globalFilters, { prompt: "Chile and the UK in 2011" })).global_filters).toEqual({
      location_codes: ["s2_44"],
      location_names: ["UK"],
      inaccessible_location_names: ["Chile"],
      wave_codes: ["2011"],
      wave_names: [],
      unavailable_wave_names: ["2011"],
    });
  });

  test("reports a forbidden location as it does an absent one", async () => {
    const { call } = await toolsOver(tracker);
    const reader = { name: "client", role: "reader", locations: ["s2_44"] };
    const { global_filters } = await call(globalFilters, { prompt: "UK and Peru" }, reader);
    expect(global_filters).toMatchObject({ location_codes: ["s2_44"], inaccessible_location_names: ["Peru"] });
  });
});

test("search_audiences needs every word, and keeps to the datasets named", async () => {
  const { call } = await toolsOver(tracker, poll());
  const found = async (query) =>
    (await call(searchAudiences, { query, dataset_codes: ["poll"] })).audiences.map(({ title, datasets }) => [
      title,
      datasets,
    ]);
  expect(await found("gen z")).toEqual([["Gen Z", ["poll"]]]);
  expect(await found("women")).toEqual([["Gender: Female (women)", ["poll"]]]);
  expect(await found("Gen Alpha")).toEqual([]);
});

test("list_datasets puts a child under its parent, in its folders", async () => {
  const { call } = await toolsOver(tracker, poll({ parent: "tracker", folder: ["Recontacts"] }));
  expect((await call(listDatasets, {})).datasets).toMatchObject([
    {
      code: "tracker",
      children: [{ type: "folder", name: "Recontacts", children: [{ type: "dataset", code: "poll" }] }],
    },
  ]);
});

test("explore_datasets describes what it can, and names the nearest code for the rest", async () => {
  const { call } = await toolsOver(tracker);
  const { datasets } = await call(exploreDatasets, { dataset_codes: ["tracker", "traker"], length: "short" });
  expect(datasets[0].summary).toBe("30 respondents and 2 questions; UK and Peru; 5 waves from Q4 2024 to Q4 2025.");
  expect(datasets[1].summary_error).toContain('nearest: "tracker"');
});

test("skills on the GWI endpoint teach no tool that it lacks", async () => {
  const { call } = await toolsOver();
  const { skills } = await call(getSkills("core tools"), { skill_keys: SKILLS.map(({ key }) => key) });
  const taught = (tool) => skills.some(({ content }) => content.includes(`\`${tool.name}\``));
  const core = V2_TOOLS.map(({ name }) => name);
  expect(ALL_TOOLS.filter(taught).filter(({ name }) => !core.includes(name))).toEqual([]);
  expect(V2_TOOLS.some(taught)).toBe(true);
});
