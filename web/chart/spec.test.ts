import { expect, it } from "vitest";
import { baseCaption } from "./captions.js";
import { barSpec } from "./spec.js";

const cell = (answer: string, percentage: number, more = {}) => {
  return { answer, percentage, baseline_percentage: 30, base_sample: 400, effective_base: 300, ...more };
};
const labels = (attributes, ordered: boolean, most: number) =>
  barSpec("share", { attributes, ordered }, most).rows.map(({ label }) => label);

it("keeps a scale's order, ranks other answers, and never drops the headline", () => {
  const attributes = [cell("A", 5, { headline: true }), cell("B", 30), cell("C", 65)];
  expect(labels(attributes, true, 9)).toEqual(["A", "B", "C"]);
  expect(labels(attributes, false, 9)).toEqual(["C", "B", "A"]);
  expect(labels(attributes, false, 2)).toEqual(["C", "A"]);
});

it("shows a scale as its nets where its points do not fit", () => {
  const nets = [cell("Low", 40, { net: true }), cell("High", 20, { net: true, headline: true })];
  expect(labels([cell("1", 40), cell("2", 40), cell("3", 20), ...nets], true, 4)).toEqual(["Low", "High"]);
});

it("sets many audiences in rows, on the headline answer alone", () => {
  const places = ["Oslo", "Lima", "Pune", "Kobe", "Graz"];
  const attributes = ["Yes", "No"].flatMap((answer) =>
    places.map((audience, at) => cell(answer, 10 + at, { audience, headline: answer === "No" })),
  );
  expect(labels(attributes, true, 4)).toEqual([...places.toReversed(), "Everyone"]);
  expect(barSpec("index", { attributes, ordered: true }, 4)).toMatchObject({ answer: "No", leftOut: 1 });
});

it("keeps two answers with one label apart", () => {
  expect(labels([cell("Other", 5), cell("Other", 9)], true, 9)).toEqual(["Other", "Other"]);
});

it("draws no single baseline for audiences that have different ones, and marks a low base", () => {
  const few = { audience: "Men", baseline_percentage: 31, base_sample: 120, effective_base: 80 };
  const spec = barSpec(
    "share",
    { attributes: [cell("A", 5, { audience: "Women" }), cell("A", 9, few)], ordered: true },
    9,
  );
  expect(spec.rows[0].baseline).toBeUndefined();
  expect(baseCaption(spec)).toBe("Base: Women, n = 400; Men, n = 120 (low base).");
});
