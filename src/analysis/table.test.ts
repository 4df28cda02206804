import { expect, test } from "vitest";
import { surveyOf, times } from "../../test/support/survey-of.js";
import { tableAsText } from "./table/as-text.js";
import { tableOf } from "./table.js";

const marks = { ticked: "Marked", unticked: "Not marked" };
const item = (code) => ({ code, columns: [code, "Rate these"], grid: { code: "rate", item: code } });
const survey = surveyOf({
  questions: [
    { code: "sex", columns: ["Q1 (a=b)"], answers: [{ code: "f", label: "Female", sourceLabels: ["2. FEMALE"] }, "m"] },
    { code: "age" },
    {
      code: "pets",
      columns: ["p1", "p2"],
      answers: ["cat", "dog"].map((code, at) => ({ code, marks, column: `p${at + 1}` })),
    },
    item("tea"),
    item("coffee"),
    { code: "old" },
  ],
  rows: [
    { wave: "2020", old: "Yes" },
    ...times(3, { wave: "2024", sex: "f", age: 20, pets: ["cat", "dog"], tea: "Good", coffee: "Bad" }),
    ...times(1, { wave: "2024", sex: "f", age: 30, pets: ["dog"], tea: "Bad", coffee: "Bad" }),
    ...times(4, { wave: "2024", sex: "m", age: 40, pets: ["cat"], tea: "Bad", coffee: "Good" }),
  ],
});

const samples = async (column, ...where) =>
  (await tableOf(survey, column, { where })).rows.map((row) => `${row.answer} ${row.sample}/${row.base_sample}`);

test("--where takes the file's label or ours, and a column with = in its name", async () => {
  expect(await samples("tea", "Q1 (a=b)=2. FEMALE")).toEqual(["Good 3/4", "Bad 1/4"]);
  expect(await samples("tea", "sex=female")).toEqual(["Good 3/4", "Bad 1/4"]);
});

test("--where is OR within a column, and AND across columns, even those of one multi-select", async () => {
  expect(await samples("tea", "age=20", "age=40")).toEqual(["Good 3/7", "Bad 4/7"]);
  expect(await samples("tea", "p1=Marked", "p2=Marked")).toEqual(["Good 3/3", "Bad 0/3"]);
  expect(await samples("tea", "p1=Not marked")).toEqual(["Good 0/1", "Bad 1/1"]);
});

test("a column may be an option, an item or a shared heading", async () => {
  expect(await samples("p2")).toEqual(["Marked 4/8", "Not marked 4/8"]);
  expect(await samples("pets")).toEqual(["cat 7/8", "dog 4/8"]);
  const { rows } = await tableOf(survey, "Rate these");
  expect(rows).toHaveLength(4);
  expect(rows[0]).toMatchObject({ question: "rate", datapoint: "tea", suffix: "Good", percentage: 37.5 });
});

test("the text gives the figures, the mean and the base", async () => {
  const text = tableAsText(await tableOf(survey, "age", { where: ["sex=f"] }));
  expect(text).toMatch(/^20 +75\.0 +30\.1–95\.4 +200 +3 +4 +3$/m);
  expect(text).toMatch(/Mean: 22\.50 .*everyone: 31\.25.*\nBase: .*low base/);
});

test.each([
  ["tee", {}, /nearest: "tea"/],
  ["tea", { where: ["sex=Femal"] }, /nearest: "Female"/],
  ["tea", { where: ["Rate these=Good"] }, /name one of tea or coffee/],
  ["old", { waves: ["2024"] }, /It was asked in 2020/],
  ["tea", { where: ["old=Yes"] }, /only in 2020/],
])("%s with %j fails, naming the cause", async (column, options, message) => {
  await expect(tableOf(survey, column, options)).rejects.toThrow(message);
});

test("rows carry the file's label, and options' own columns are joined by AND", async () => {
  const answers = [
    { code: "cat", label: "Cat", fileLabel: "1. Cat", column: "p1" },
    { code: "dog", column: "p2" },
  ];
  const pets = surveyOf({
    questions: [{ code: "pets", columns: ["p1", "p2"], answers }],
    rows: [...times(30, { pets: ["cat"] }), ...times(10, { pets: ["cat", "dog"] })],
  });
  const { rows } = await tableOf(pets, "pets", { where: ["p1=Cat", "p2=dog"] });
  expect(rows[0]).toMatchObject({ answer: "1. Cat", base_sample: 10 });
});
