import { describe, expect, test } from "vitest";
import { crosstabOf, gave } from "../../../test/support/crosstabs.js";
import { drinks } from "../../../test/support/drinks.js";
import { surveyOf, times } from "../../../test/support/survey-of.js";
import { letterOf } from "./letters.js";

/** So many people, of whom `tea` drink tea. */
const people = (count, tea, traits = {}) => [
  ...times(tea, { drink: "tea", ...traits }),
  ...times(count - tea, { drink: "coffee", ...traits }),
];
const surveyWith = (rows, ...codes) => surveyOf({ questions: ["drink", ...codes].map((code) => ({ code })), rows });
const teaRow = async (survey, given) => (await crosstabOf(survey, { rows: ["drink"], ...given })).tables[0]!.rows[0]!;

describe("letters", () => {
  test("a table says where it has none because its question defines the columns", async () => {
    const survey = surveyWith([...people(100, 80, { age: "old" }), ...people(100, 20, { age: "young" })], "age");
    const { tables } = await crosstabOf(survey, { rows: ["drink", "age"], columns: ["age"] });
    expect(tables.map(({ notes }) => notes)).toEqual([
      undefined,
      ["Not tested in the columns of “age” that this question defines."],
    ]);
  });

  test("a gap that comes from where people were surveyed gets none, unless the columns are those places", async () => {
    const survey = surveyWith(
      [
        ...people(400, 320, { location: "UK", age: "old" }),
        ...people(100, 80, { location: "UK", age: "young" }),
        ...people(100, 20, { location: "Italy", age: "old" }),
        ...people(400, 80, { location: "Italy", age: "young" }),
      ],
      "age",
    );
    expect(await teaRow(survey, { columns: ["age", { by: "location" }] })).toMatchObject({
      percentage: [50, 68, 32, 80, 20],
      letters: ["", "", "", "D", ""],
    });
  });

  test("overlap is allowed for: mostly shared columns differ clearly where separate ones of that size would not", async () => {
    const sides = [...people(60, 50, { a: "y", b: "n" }), ...people(60, 10, { a: "n", b: "y" })];
    const columns = [gave("a", "y"), gave("b", "y")];
    const shared = surveyWith([...sides, ...people(2000, 1000, { a: "y", b: "y" })], "a", "b");
    const apart = surveyWith(
      [...sides, ...people(2000, 1000, { a: "y", b: "n" }), ...people(2000, 1000, { a: "n", b: "y" })],
      "a",
      "b",
    );
    const [first, second] = [await teaRow(shared, { columns }), await teaRow(apart, { columns })];
    expect(first.percentage!.slice(1)).toEqual(second.percentage!.slice(1));
    expect([first.letters, second.letters]).toEqual([["", "B", ""], undefined]);
  });

  test("none rests on a small base or a small expected cell, and none restates its column", async () => {
    const small = surveyWith([...people(29, 29, { g: "a" }), ...people(500, 100, { g: "b" })], "g");
    const rare = surveyWith([...people(40, 6, { g: "a" }), ...people(500, 2, { g: "b" })], "g");
    expect((await teaRow(small, { columns: ["g"] })).letters).toBeUndefined();
    expect((await teaRow(rare, { columns: ["g"] })).letters).toBeUndefined();
    expect((await teaRow(small, { columns: ["drink"] })).letters).toBeUndefined();
  });

  test("a lone column faces everyone else", async () => {
    const survey = surveyWith([...people(200, 40, { g: "a" }), ...people(200, 100, { g: "b" })], "g");
    expect((await teaRow(survey, { columns: [gave("g", "a")] })).letters).toEqual(["", "↓"]);
  });

  test("go on past Z", () => expect([1, 26, 27, 52, 53].map(letterOf)).toEqual(["A", "Z", "AA", "AZ", "BA"]));
});

describe("slices", () => {
  const tracker = surveyWith(
    [
      ...people(200, 40, { wave: "2020", location: "UK", g: "a" }),
      ...people(200, 100, { wave: "2022", location: "UK", g: "a" }),
      ...people(200, 100, { wave: "2024", location: "UK" }),
      ...people(200, 200, { wave: "2024", location: "India" }),
    ],
    "g",
  );

  test("a wave's column is that wave's own figure, and a place that joins is never a difference", async () => {
    const report = await crosstabOf(tracker, {
      rows: ["drink"],
      columns: [{ by: "wave" }],
      metrics: ["percentage", "universe"],
    });
    expect(report.tables[0]!.rows[0]).toMatchObject({
      percentage: [expect.closeTo(70), 20, 50, 75],
      universe: [expect.closeTo(280), 40, 100, 300],
      letters: ["", "", "A", ""],
    });
    expect(report.notes.join()).toContain("Waves that cover different locations");
  });

  test("the default waves are the latest that hold the banner", async () => {
    const { tables } = await crosstabOf(tracker, { rows: ["drink"], columns: ["g"] });
    expect(tables[0]!.coverage).toBe("2022 (UK)");
  });

  test("a column or an answer that some slices lack narrows only itself, and says so", async () => {
    const given = { rows: ["drink"], columns: ["island"], metrics: ["percentage", "index"] };
    const [table] = (await crosstabOf(surveyOf(drinks()), given)).tables;
    expect(table!.bases.unweighted).toEqual([160, 10, 50]);
    expect(table!.rows[0]).toMatchObject({ percentage: [31.25, 100, 0], index: [100, expect.closeTo(600), 0] });
    expect(table!.rows[2]!.bases!.unweighted).toEqual([60, 10, 50]);
    expect(table!.notes!.join()).toMatch(/Counted only in .*Greece.*“ouzo”.*“crete”/);
  });

  test("a question that was not asked in scope names the waves that asked it", async () => {
    await expect(crosstabOf(tracker, { rows: ["g"], wave_codes: ["2024"] })).rejects.toThrow(
      "It was asked in 2020 and 2022",
    );
  });
});

describe("bases", () => {
  const survey = surveyOf({
    questions: [{ code: "drink" }, { code: "g" }, { code: "cups" }, { code: "milk" }],
    rows: [
      ...people(200, 50, { g: "a", cups: 2, milk: "yes" }),
      ...people(90, 45, { g: "b", cups: 3 }),
      ...people(10, 5, { g: "c", cups: 9 }),
    ],
  });

  test("low ones are flagged, or hidden on request", async () => {
    const [table] = (await crosstabOf(survey, { rows: ["drink"], columns: ["g"] })).tables;
    expect(table!.bases.flags).toEqual(["", "", "low", "very_low"]);
    expect((await teaRow(survey, { columns: ["g"], low_bases: "hide" })).percentage!.slice(1)).toEqual([25, 50, null]);
  });

  test("one that leaves many out says how many are in it", async () => {
    const { tables } = await crosstabOf(survey, { rows: ["milk"], metrics: ["percentage_of_all"] });
    expect(tables[0]!.base).toBe("those who answered this question (67% of all)");
    expect(tables[0]!.rows[0]!.percentage_of_all![0]).toBeCloseTo(66.667);
  });

  test("a base audience takes everyone's place", async () => {
    const given = { columns: [gave("g", "a")], base_audience: gave("g", "a", "c"), metrics: ["index"] };
    expect((await teaRow(survey, given)).index![1]).toBeCloseTo((100 * 25) / ((100 * 55) / 210));
  });

  test("a reader gets no share, mean or base of a small column, and no size of a small row", async () => {
    const given = { rows: ["drink", "cups", gave("g", "c")], columns: ["g"], metrics: ["sample", "percentage_of_all"] };
    const { tables } = await crosstabOf({ ...survey, forReader: true }, given);
    const arrays = tables.flatMap(({ bases, rows }) => [bases, ...rows].flatMap(Object.values)).filter(Array.isArray);
    expect(arrays.filter((values) => values[3])).toEqual([]);
    expect(tables[1]!.rows.at(-1)!.mean).toEqual([expect.any(Number), 2, 3, null]);
    expect(tables[2]!.rows[0]!.sample).toEqual([null, null, null, null]);
  });
});

test("a multi-select's net counts people, and its options overlap as columns", async () => {
  const survey = surveyOf({
    questions: [{ code: "apps", nets: [{ code: "any", label: "Any", answers: ["a", "b"] }] }],
    rows: [...times(30, { apps: ["a", "b"] }), ...times(20, { apps: ["a"] }), ...times(50, { apps: ["c"] })],
  });
  const { tables } = await crosstabOf(survey, {
    rows: [{ question: "apps", datapoints: ["any", "b"] }],
    columns: ["apps"],
  });
  expect(tables[0]!.rows.map((row) => row.percentage)).toEqual([
    [50, 100, 100, 0],
    [30, 60, 100, 0],
  ]);
});

test("too many cells are refused before counting, and a cancelled crosstab stops", async () => {
  const answers = Array.from({ length: 240 }, (_, at) => `a${at}`);
  const survey = surveyOf({ questions: [{ code: "q", answers }], rows: [{ q: "a0" }] });
  await expect(crosstabOf(survey, { rows: Array(10).fill("q"), columns: ["q"] })).rejects.toThrow(
    "500,000 cells at most",
  );
  await expect(crosstabOf(survey, { rows: ["q"] }, AbortSignal.abort(new Error("gone")))).rejects.toThrow("gone");
});

test("a mean leaves out don't know, which the percentages keep, and has its own base", async () => {
  const scale = (code, more) => ({ code, answers: ["low", "high", ...more], scale: true });
  const survey = surveyOf({
    questions: [scale("plain", []), scale("unsure", [{ code: "dk", dontKnow: true }])],
    rows: [
      ...times(10, { plain: "low", unsure: "low" }),
      ...times(30, { plain: "low", unsure: "high" }),
      ...times(60, { plain: "high", unsure: "dk" }),
    ],
  });
  const [plain, unsure] = (await crosstabOf(survey, { rows: ["plain", "unsure"] })).tables;
  expect(plain!.rows.at(-1)).toEqual({ kind: "mean", label: "Mean", mean: [1.6] });
  expect(unsure!.rows[1]!.percentage).toEqual([30]);
  expect(unsure!.rows.at(-1)).toMatchObject({ mean: [1.75], bases: { unweighted: [40], effective: [40] } });
});

describe("long lists", () => {
  const answers = Array.from({ length: 30 }, (_, at) => `brand ${at}`);
  const survey = surveyOf({
    questions: [{ code: "brand", answers }],
    rows: [...times(40, { brand: "brand 3" }), ...times(10, { brand: "brand 20" })],
  });

  test("leave out the answers that nobody gave, and say so", async () => {
    const [{ rows, notes }] = (await crosstabOf(survey, { rows: ["brand"] })).tables;
    expect(rows.map(({ label }) => label)).toEqual(["brand 3", "brand 20"]);
    expect(notes).toEqual(["Not shown: 28 answers that nobody gave."]);
  });

  test("keep one that is asked for", async () => {
    const { tables } = await crosstabOf(survey, { rows: [{ question: "brand", datapoints: ["brand 0"] }] });
    expect(tables[0].rows).toMatchObject([{ label: "brand 0", percentage: [0] }]);
  });
});

test("a base's share of all is the table's, and not that of an answer which one wave offered", async () => {
  const rows = [
    ...[...times(80, { drink: "tea" }), ...times(20, {})].map((row) => ({ ...row, wave: "2023" })),
    ...[...times(40, { drink: "mate" }), ...times(60, {})].map((row) => ({ ...row, wave: "2024" })),
  ];
  const survey = surveyOf({ questions: [{ code: "drink", answers: ["mate", "tea"] }], rows });
  survey.dataset.questions[0].answers[0].notOfferedIn = [0];
  const { tables } = await crosstabOf(survey, { rows: ["drink"], columns: [{ by: "wave" }] });
  expect(tables[0].base).toBe("those who answered this question (60% of all)");
});
