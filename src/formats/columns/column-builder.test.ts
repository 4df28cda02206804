import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf } from "../../../test/support/table-files.js";
import { columnOf } from "../build-table.js";

const many = (cell: (row: number) => string) => Array.from({ length: 20_000 }, (_, row) => cell(row));

test("gives back the cells that it was given, and counts them", () => {
  const cell = fc.oneof(fc.constant(null), fc.integer({ min: -3, max: 400 }), fc.constantFrom(0.5, 1e21, "a", "Ωμέγα"));
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 2000, size: "max" }), (cells) => {
      const column = columnOf("q", cells);
      expect(cellsOf(column)).toEqual(cells);
      expect(column.values[0]).toBeNull();
      expect(column.counts).toEqual(column.values.map((value) => cells.filter((other) => other === value).length));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("holds more values than 16 bits can count", () => {
  const ids = Array.from({ length: 70_000 }, (_, row) => row);
  expect(cellsOf(columnOf("id", ids))).toEqual(ids);
});

test("reads the spellings of one value as one", () => {
  const column = columnOf("q", [
    "4",
    " 4",
    "4.0",
    "４．０",
    "-0",
    0,
    "#NULL!",
    "",
    "NA",
    "e\u0301",
    "é",
    "0x10",
    "1e999",
  ]);
  expect(column.values).toEqual([null, 4, 0, "NA", "é", "0x10", "1e999"]);
  expect(column.counts).toEqual([2, 4, 2, 1, 2, 1, 1]);
});

test("keeps codes with leading zeros and very long ids as text, and their like too", () => {
  expect(cellsOf(columnOf("zip", ["07", "7", "12"]))).toEqual(["07", "7", "12"]);
  expect(columnOf("id", ["12345678901234567", "12345678901234568"]).values).toHaveLength(3);
});

test("reads labelled and missing values as it reads cells", () => {
  const column = columnOf({ name: "q", valueLabels: [["1 ", " Yes"]], missing: ["9"], missingRange: [97, 99] }, ["1"]);
  expect(column.valueLabels.get(column.values[1]!)).toBe("Yes");
  expect([1, 9, 97, 99, 100].map(column.isMissing)).toEqual([false, true, true, true, false]);
});

test("lets prose go, but remembers who wrote something", () => {
  const column = columnOf(
    "why",
    many((row) => (row % 4 ? `Well, in my own words, reason number ${row} is what I think` : "")),
  );
  expect(column).toMatchObject({ declared: "freeText", values: [null, "(text)"], counts: [5000, 15_000] });
  expect(cellsOf(column).slice(0, 2)).toEqual([null, "(text)"]);
});

test.each([
  ["ids", many((row) => `R_${String(row).padStart(40, "x")}`)],
  [
    "multi-selects",
    many(
      (row) =>
        [...row.toString(2)].flatMap((bit, at) => (bit === "1" ? `Option number ${at}` : [])).join(";") || "None",
    ),
  ],
  ["long lists of answers", many((row) => `${"A long name of an occupation ".repeat(20)}${Math.floor(row / 10)}`)],
])("keeps %s, however many", (_, cells) => {
  expect(cellsOf(columnOf("q", cells))).toEqual(cells);
});
