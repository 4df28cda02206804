import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, formatFixture, scratchFiles } from "../../../test/support/table-files.js";
import { savOf } from "../../../test/support/write-sav.js";
import { readTable } from "../read-table.js";

const file = scratchFiles();
const read = (...sav: Parameters<typeof savOf>) => readTable(file(savOf(...sav), "survey.sav"));

test("reads either byte order, compressed or not, with or without a row count", async () => {
  const cell = fc.oneof(
    fc.constant(null),
    fc.integer({ min: -120, max: 170 }),
    fc.integer().map((number) => number / 7),
  );
  const rows = fc
    .integer({ min: 1, max: 11 })
    .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1 }));
  const options = fc.record({
    bigEndian: fc.boolean(),
    compressed: fc.boolean(),
    declaredRows: fc.constantFrom(-1, undefined),
  });
  await fc.assert(
    fc.asyncProperty(rows, options, async (rows, options) => {
      const { columns } = await read(rows, options);
      expect(columns.map(cellsOf)).toEqual(rows[0]!.map((_, at) => rows.map((row) => row[at])));
    }),
    { seed: 1 },
  );
});

test("reads rows that straddle the pieces in which the file arrives", async () => {
  const rows = Array.from({ length: 100_000 }, (_, row) => [row % 5, (row % 1000) / 3, null]);
  const { columns } = await read(rows, { compressed: true, declaredRows: -1 });
  expect(cellsOf(columns[1]!)).toEqual(rows.map((row) => row[1]));
});

test("refuses a file whose rows are not as many as it declares", async () => {
  await expect(read([[1], [2]], { declaredRows: 3 })).rejects.toThrow("cut short: it ends in row 3 of 3");
  await expect(read([[1], [2]], { declaredRows: 1 })).rejects.toThrow("more rows than the 1 that it declares");
});

test("reads the weight, long names and every kind of response set", async () => {
  const table = await read([[1, 2, 1, 0.5]], {
    weight: 4,
    labelsOfOne: ["Tea", "Coffee"],
    extensions: {
      7: "$a=C 6 Brands v1 v2\n$b=D1 2 6 Cafés v2 v3\n",
      13: "V1=first\tV4=design_weight",
      19: "$c=E 1 1 1 6 Drinks v1 v2\n",
    },
  });
  expect(table.weight).toBe("design_weight");
  expect(table.multiResponseSets).toEqual([
    { name: "a", label: "Brands", columns: [0, 1] },
    { name: "b", label: "Cafés", columns: [1, 2], ticked: 2 },
    { name: "c", label: "Drinks", columns: [0, 1], ticked: 1 },
  ]);
  expect(table.columns.slice(0, 2)).toMatchObject([
    { name: "first", item: "Tea" },
    { name: "V2", item: "Coffee" },
  ]);
});

test("reads missing ranges, and the labels and missing values of long strings", async () => {
  const [trust, region] = (await readTable(formatFixture("missing.sav"))).columns;
  expect(trust!.label).toBe("Trust in the police");
  expect([1, 77, 88, 89, 99].map(trust!.isMissing)).toEqual([false, true, true, false, true]);
  expect(region!.valueLabels.get("north-western")).toBe("North West");
  expect(["none", "north-western"].map(region!.isMissing)).toEqual([true, false]);
});
