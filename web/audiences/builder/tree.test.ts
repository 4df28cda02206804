import { expect, it } from "vitest";
import { editable, isComplete } from "./tree.js";

it("opens a grid's condition item by item, with its negation around them all", () => {
  const grid = { question: "apps", datapoints: ["mail", "maps"], suffixes: ["daily"], not: true };
  const items = ["mail", "maps"].map((question) => ({ question, datapoints: ["daily"] }));
  expect(editable(grid)).toEqual({ or: items, not: true });
  expect(editable({ ...grid, min_count: 2 })).toEqual({ and: [{ ...grid, min_count: 2 }] });
});

it("is not complete while any part is empty", () => {
  const age = { question: "age", range: { gte: 0 } };
  expect(isComplete({ and: [age] })).toBe(true);
  for (const empty of [
    { or: [] },
    { locations: [] },
    { question: "q", datapoints: [] },
    { ...age, range: { lt: undefined } },
  ])
    expect(isComplete({ and: [age, empty] })).toBe(false);
});
