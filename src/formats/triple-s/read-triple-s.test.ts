import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cellsByName, formatFixture, scratchFiles } from "../../../test/support/table-files.js";
import { readTable } from "../read-table.js";

const file = scratchFiles();
const [metadata, data] = ["sss", "asc"].map((extension) =>
  readFileSync(formatFixture(`visitors.${extension}`), "utf8"),
) as [string, string];
const CELLS = {
  id: [1, 2, 3],
  ate: [1, 0, 1],
  "food/Soup & bread": [1, null, 0],
  "food/Cake": [1, null, 1],
  "rooms/Hall": [1, 1, null],
  "rooms/Attic": [1, 0, null],
  again: [1, 2, null],
  wt: [1.5, 0.5, 1],
};

test.each(["visitors.sss", "visitors.asc"])("reads fixed-width data, given %s", async (name) => {
  const table = await readTable(formatFixture(name));
  expect(cellsByName(table)).toEqual(CELLS);
  expect([table.weight, table.columns[1]!.label, table.columns[6]!.valueLabels.get(2)]).toEqual([
    "wt",
    "Ate at the café",
    "Perhaps",
  ]);
  expect(table.multiResponseSets.map(({ columns }) => columns)).toEqual([
    [2, 3],
    [4, 5],
  ]);
});

test("reads CSV data", async () => {
  let field = 0;
  const described = metadata
    .replace('ident="A"', 'format="csv" skip="1" href="../ROWS.csv"')
    .replace(/<position.*?>/g, () => `<position start="${++field}"/>`);
  file("id,ate,food,rooms,again,wt\n1,1,101,1201,1,1.5\n2,0,000,01,2,0.5\n3,1,001,,,1\n", "rows.csv");
  expect(cellsByName(await readTable(file(described, "other.sss")))).toEqual(CELLS);
});

test("refuses a pair that is incomplete", async () => {
  await expect(readTable(file(metadata, "lone.sss"))).rejects.toThrow("put lone.asc in the same folder");
  await expect(readTable(file(metadata.slice(0, 900), "cut.sss"))).rejects.toThrow("cut.sss: the file is cut short");
  file(data.slice(0, -6), "cut.asc");
  await expect(readTable(file(metadata, "cut.sss"))).rejects.toThrow(/^cut.asc: .* record 3/);
});
