import { expect, test } from "vitest";
import { gave } from "../../test/support/crosstabs.js";
import { drinks } from "../../test/support/drinks.js";
import { surveyOf } from "../../test/support/survey-of.js";
import { toolsOver } from "../../test/support/tool-context.js";
import { crosstab } from "./crosstab.js";
import { defineAudience } from "./define-audience.js";
import { deleteAudience, listAudiences, saveAudience } from "./saved-audiences.js";

const tea = gave("drink", "tea");

test("pages join up to the whole crosstab, letters included", async () => {
  const { call } = await toolsOver(surveyOf(drinks()));
  const given = { rows: ["*"], columns: [{ by: "location" }] };
  const rowsOf = ({ tables }) => tables.flatMap((table) => table.rows);
  const whole = await call(crosstab, given);
  const first = await call(crosstab, { ...given, limit: 2 });
  const second = await call(crosstab, { ...given, offset: first.next_offset });
  expect([...rowsOf(first), ...rowsOf(second)]).toEqual(rowsOf(whole));
  expect(rowsOf(first)[0]).toMatchObject({ percentage: [31.3, 40, 16.7], letters: ["", "B", ""] });
  expect([second.next_offset, second.total_rows]).toEqual([undefined, 7]);
});

test("a grid's code gives a table for each item, and an audience is taken by its id", async () => {
  const { call } = await toolsOver(surveyOf(drinks()));
  const { id } = await call(defineAudience, { ...tea, name: "Tea" });
  const { columns, tables } = await call(crosstab, { rows: ["travel", id], columns: [id, { location: "Greece" }] });
  expect(columns.map(({ label }) => label)).toEqual(["Total", "Tea", "Greece"]);
  expect(tables.map(({ label, rows }) => [label, rows[0].percentage])).toEqual([
    ["island", [16.7, 100, 16.7]],
    ["Tea", [31.3, 100, 16.7]],
  ]);
});

test("codes choose the dataset, and are refused where they fit two", async () => {
  const other = surveyOf({ code: "other", questions: [{ code: "drink" }], rows: [{ drink: "tea" }] });
  const { call } = await toolsOver(surveyOf(drinks()), other);
  expect((await call(crosstab, { rows: ["island"] })).sources.datasets[0].code).toBe("drinks");
  await expect(call(crosstab, { rows: ["drink"] })).rejects.toThrow("name one of drinks or other");
});

test("define_audience sizes, names the nearest codes, and stores nothing unless asked", async () => {
  const { call } = await toolsOver(surveyOf(drinks()));
  expect(await call(defineAudience, { ...tea, store: false })).toMatchObject({ id: undefined, sample: 50 });
  expect((await call(listAudiences, { type: "generated" })).total).toBe(0);
  await expect(call(defineAudience, gave("drink", "cofee"))).rejects.toThrow('nearest: "coffee"');
  await expect(call(defineAudience, { ...gave("island", "crete"), location_codes: ["France"] })).rejects.toThrow(
    "only in",
  );
});

test("a saved audience outlives its remaking, can be renamed and deleted, and is its owner's alone", async () => {
  const { call } = await toolsOver(surveyOf(drinks()));
  const made = await call(defineAudience, { ...tea, name: "Tea" });
  const { id } = await call(saveAudience, { id: made.id });
  await call(defineAudience, { ...tea, name: "Tea" });
  expect((await call(saveAudience, { id: made.id })).id).toBe(id);
  await expect(call(defineAudience, { ...gave("drink", "coffee"), name: "Tea", save: true })).rejects.toThrow(
    "another saved audience",
  );
  await call(saveAudience, { id, name: "Tea lovers" });
  await expect(call(deleteAudience, { id }, { name: "other", role: "reader" })).rejects.toThrow("not found");
  expect((await call(listAudiences, {})).audiences).toMatchObject([{ id, name: "Tea lovers", type: "saved" }]);
  await call(deleteAudience, { id });
  expect((await call(listAudiences, {})).total).toBe(0);
});
