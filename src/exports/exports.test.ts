import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import Papa from "papaparse";
import { expect, test } from "vitest";
import yauzl from "yauzl";
import { crosstabOf } from "../../test/support/crosstabs.js";
import { anAudience, anInsight, drinks } from "../../test/support/drinks.js";
import { served } from "../../test/support/served.js";
import { commitSurvey } from "../../test/support/stores.js";
import { surveyOf, times } from "../../test/support/survey-of.js";
import { OWNER } from "../store/store.js";
import { csvOf } from "./csv.js";
import { workbookOf } from "./xlsx/workbook.js";

const LABELS = ["=1+1", "+44", "-2 to 0", "@home", "=A1\nmore"];
const hostile = () =>
  crosstabOf(surveyOf({ questions: [{ code: "q", label: "=cmd()" }], rows: LABELS.flatMap((q) => times(40, { q })) }), {
    rows: ["q"],
    columns: ["q"],
  });

async function partsOf(workbook: Uint8Array): Promise<Record<string, string>> {
  const zip = await promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer)(Buffer.from(workbook));
  const entries: yauzl.Entry[] = [];
  await new Promise((resolve) => zip.on("entry", (entry) => entries.push(entry)).on("end", resolve));
  const open = promisify(zip.openReadStream.bind(zip));
  return Object.fromEntries(
    await Promise.all(entries.map(async (entry) => [entry.fileName, await text(await open(entry))])),
  );
}

test("in CSV, every line has every field, numbers stay numbers, and no label can run", async () => {
  const lines = Papa.parse<string[]>(new TextDecoder().decode(await csvOf(await hostile())).trimEnd()).data;
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([12]));
  expect(lines.flat().filter((field) => /^[=+\-@]/.test(field))).toEqual([]);
  expect(lines.find((line) => line[4] === "'=1+1")!.slice(5, 9)).toEqual(["Column %", "20", "100", "0"]);
});

test("a workbook has links, frozen headers and formatted numbers, and no formula", async () => {
  const parts = await partsOf(await workbookOf(await hostile()));
  const [contents, tables] = [1, 2].map((sheet) => parts[`xl/worksheets/sheet${sheet}.xml`]);
  expect(contents).toMatch(/<hyperlink ref="B4" location="Tables!A4:/);
  expect(tables).toMatch(/<pane ySplit="3" xSplit="1"[^>]*state="frozen"/);
  expect(tables).toMatch(/<c r="B\d+" s="\d+"><v>0\.2<\/v>/);
  expect(parts["xl/styles.xml"]).toContain('formatCode="0.0%"');
  expect(parts["xl/sharedStrings.xml"]).toContain(">=1+1</t>");
  expect(Object.values(parts).join()).not.toMatch(/<f[ >]/);
});

test("a workbook keeps any label as it is, up to the most that a cell holds", async () => {
  const labels = ["a\u0000b\u001b\r\n\uffff", "_x0041_ _x0041\u0001", ' <b> & "😀" ', "x".repeat(40_000)];
  const report = await hostile();
  for (const [at, label] of labels.entries()) report.tables[0].rows[at].label = label;
  report.sources.datasets[0].name = `R&D ${"&".repeat(300)}`;
  const parts = await partsOf(await workbookOf(report));
  for (const written of [
    "a_x0000_b_x001B__x000D_\n_xFFFF_",
    "_x005F_x0041_ _x005F_x0041_x0001_",
    ' &#60;b&#62; &#38; "😀" ',
    "x".repeat(32_767),
  ])
    expect(parts["xl/sharedStrings.xml"]).toContain(`<t xml:space="preserve">${written}</t>`);
  const footer = parts["xl/worksheets/sheet2.xml"].match(/<oddFooter>(.*)<\/oddFooter>/)[1].replaceAll("&#38;", "&");
  expect(footer).toMatch(/^&LSource: R&&D (&&)+&RPage/);
  expect(footer.length).toBeLessThanOrEqual(255);
});

test("a workbook holds neither half of a character nor a number that is not one", async () => {
  const report = await hostile();
  report.tables[0].rows[0].label = "😀".repeat(20_000);
  report.tables[0].rows[1].percentage.splice(0, 2, Number.NaN, Number.POSITIVE_INFINITY);
  report.sources.datasets[0].name = `a${"😀".repeat(60)}`;
  expect(Object.values(await partsOf(await workbookOf(report))).join()).not.toMatch(/\ufffd|NaN|Infinity/);
});

test("a printed page never starts inside a table that fits on one, and columns are as wide as their numbers", async () => {
  const report = await hostile();
  report.tables = times(30, report.tables[0]);
  report.tables[0].bases.weighted[0] = 1_234_567_890;
  const [contents, tables] = await workbookOf(report)
    .then(partsOf)
    .then((parts) => [1, 2].map((sheet) => parts[`xl/worksheets/sheet${sheet}.xml`]));
  const starts = [...contents.matchAll(/location="Tables!A(\d+)/g)].map(([, row]) => row - 1);
  const breaks = [...tables.matchAll(/<brk id="(\d+)"/g)].map(([, row]) => Number(row));
  expect(breaks.length).toBeGreaterThan(3);
  expect(starts).toEqual(expect.arrayContaining(breaks));
  expect(tables).toContain('<col min="2" max="2" width="15"');
});

test("a workbook stops being written once its request has ended", async () => {
  const ended = new AbortController();
  const writing = workbookOf(await hostile(), ended.signal);
  setImmediate(() => ended.abort());
  await expect(writing).rejects.toThrow("aborted");
});

test("a crosstab and an insight's table download over REST", async () => {
  const { store, send } = await served();
  await commitSurvey(store, drinks());
  const book = await send({ rows: ["*"] }, { path: "/api/exports/crosstab.xlsx" });
  expect(book.headers.get("content-disposition")).toBe('attachment; filename="crosstab.xlsx"');
  expect((await partsOf(new Uint8Array(await book.arrayBuffer())))["xl/sharedStrings.xml"]).toContain(
    "Table 2. island",
  );

  const audiences = ["France", "Greece"].map((name) =>
    anAudience({ id: name, name, expression: { locations: [name] } }),
  );
  const { version } = (await store.current("drinks"))!;
  await store.view(OWNER).insights.put([anInsight({ version, audiences, slices: [0, 1], cutoff: 0.05 })]);
  const table = await (await send(undefined, { path: "/api/exports/insights/i.csv" })).text();
  expect(table).toContain("tea,Column %,31.25,40,16.66");
  expect(table).toContain("tea,Letters,,B,");
  expect((await send(undefined, { path: "/api/exports/insights/j.xlsx" })).status).toBe(404);
});
