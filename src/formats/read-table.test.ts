import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { cellsByName, cellsOf, formatFixture, scratchFiles } from "../../test/support/table-files.js";
import { readTable } from "./read-table.js";

const file = scratchFiles();
const expected = JSON.parse(readFileSync(formatFixture("survey.json"), "utf8"));
const BINARY = ["survey.sav", "survey.zsav", "survey.dta", "survey-big-endian.dta", "survey.xlsx", "survey.parquet"];

async function worded(path: string) {
  const { columns } = await readTable(path);
  return Object.fromEntries(
    columns.map((column) => [column.name, cellsOf(column).map((cell) => column.valueLabels.get(cell!) ?? cell)]),
  );
}

test.each([...BINARY, "survey.csv"])(
  "%s holds what was written to it, also gzipped under another name",
  async (name) => {
    expect(await worded(formatFixture(name))).toEqual(expected);
    expect(await worded(file(gzipSync(readFileSync(formatFixture(name))), "download"))).toEqual(expected);
  },
);

test.each(BINARY)("%s is refused when it is cut short", async (name) => {
  const bytes = readFileSync(formatFixture(name));
  for (const kept of [0.02, 0.3, 0.6, 0.9]) {
    await expect(readTable(file(bytes.subarray(0, bytes.length * kept), name))).rejects.toThrow(/^survey.*cut short/);
  }
});

test("a Parquet page that would decode for ever is refused", async () => {
  const bytes = readFileSync(formatFixture("survey.parquet"));
  bytes.write("9999", 596);
  bytes[1079] = 0xe7;
  await expect(readTable(file(bytes))).rejects.toThrow("one of its pages never ends");
});

test("a gzipped file is refused when it is cut short", async () => {
  const bytes = gzipSync(readFileSync(formatFixture("survey.csv")));
  await expect(readTable(file(bytes.subarray(0, -20)))).rejects.toThrow("cut short");
});

test("a workbook's report names the sheets, and its rows keep their numbers", async () => {
  const table = await readTable(formatFixture("survey.xlsx"));
  expect(table.notes).toEqual(['Read the largest sheet, "Data", and not "Cover".']);
  expect(table.rowNumber(0)).toBe(4);
});

test("reads old Stata files and extended missing values", async () => {
  const [size, count] = (await readTable(formatFixture("format-114.dta"))).columns;
  expect([size!.label, size!.valueLabels.get(0), cellsOf(size!), cellsOf(count!)]).toEqual([
    "Größe",
    "Größer",
    [0, 1, null],
    [1, -127, 100],
  ]);
  const [vote] = (await readTable(formatFixture("extended-missing.dta"))).columns;
  expect([cellsOf(vote!), vote!.valueLabels.get(".a"), vote!.isMissing(".z")]).toEqual([
    [1, ".a", null, ".z"],
    "Refused",
    true,
  ]);
});

test("reads Parquet's long integers, booleans and lists", async () => {
  expect(cellsByName(await readTable(formatFixture("types.parquet")))).toEqual({
    id: ["4611686018427387904", "4611686018427387905"],
    agrees: ["TRUE", null],
    apps: ["Mail|Maps", null],
  });
});

test.each([
  ["", "is empty"],
  ["%PDF-1.7\n", "a PDF"],
  ["\xd0\xcf\x11\xe0\xa1\xb1", "old Excel workbook"],
  ["<!DOCTYPE html><p>Please sign in", "a web page"],
  ['{"SurveyEntry": {}}', ".qsf as the codebook"],
  ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "not text"],
  ["n\x02\x01\0", "format 110 cannot be read"],
])("names what %j is", async (content, cause) => {
  await expect(readTable(file(Buffer.from(content, "latin1")))).rejects.toThrow(cause);
});

test("names a file that is not there", async () => {
  await expect(readTable("no-such.sav")).rejects.toThrow("cannot read no-such.sav: there is no such file");
});

test.each([
  ["too many columns", () => `${"q,".repeat(50_000)}q\n`, "more than 50,000 columns"],
  ["an endless row", () => `a,b\n1,"${"x".repeat(17 * 2 ** 20)}`, "row 2 is larger than 16 MB"],
  [
    "a gzip bomb",
    () => Buffer.concat(Array(70).fill(gzipSync(`${"x".repeat(2 ** 20)}\n`))),
    "more than 500 times its size",
  ],
])("refuses %s", async (_, content, cause) => {
  await expect(readTable(file(content()))).rejects.toMatchObject({
    failure: "limit",
    message: expect.stringContaining(cause),
  });
});

test("reports progress, and stops when it is cancelled", async () => {
  const [stop, fractions] = [new AbortController(), [] as number[]];
  const progress = (_: string, fraction: number) => fractions.push(fraction) && stop.abort();
  await expect(readTable(file("a,b\n".repeat(2 ** 20)), { signal: stop.signal, progress })).rejects.toThrow("aborted");
  expect(fractions).toEqual([0.25]);
});
