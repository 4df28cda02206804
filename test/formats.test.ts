import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { tableOf } from "../src/analysis/table.js";
import { importFile } from "../src/manage/import-file.js";
import { OWNER, openStore } from "../src/store/store.js";
import { formatFixture } from "./support/table-files.js";

const home = mkdtempSync(join(tmpdir(), "overindex-"));
const store = await openStore({ home });
afterAll(async () => {
  await store.close();
  rmSync(home, { recursive: true });
});

const written: Record<string, (string | number | null)[]> = JSON.parse(
  readFileSync(formatFixture("survey.json"), "utf8"),
);

/** The women's weighted share of each answer, straight from the cells that the writers were given. */
function expectedRows(column: string) {
  const base = written[column]!.flatMap((cell, row) =>
    cell !== null && written.gender![row] === "Female"
      ? { answers: String(cell).split(";"), weight: Number(written.wt![row]) }
      : [],
  );
  const weigh = (people: typeof base) => people.reduce((sum, { weight }) => sum + weight, 0);
  return Object.fromEntries(
    base
      .flatMap(({ answers }) => answers)
      .map((answer) => {
        const gave = base.filter(({ answers }) => answers.includes(answer));
        return [answer, [gave.length, base.length, expect.closeTo((100 * weigh(gave)) / weigh(base), 9)]];
      }),
  );
}

test.each([
  "survey.sav",
  "survey.zsav",
  "survey.dta",
  "survey-big-endian.dta",
  "survey.xlsx",
  "survey.parquet",
  "survey.csv",
])("%s gives the same tables as the survey that it was written from", async (name) => {
  const dataset = `ds-${name.replace(".", "-")}`;
  await importFile(store, formatFixture(name), { dataset, weight: "wt", wave: "2024", location: "France" });
  const survey = await store.view(OWNER).open(dataset);
  for (const column of ["drink", "satisfaction", "transport"]) {
    const { rows } = await tableOf(survey, column, { where: ["gender=Female"] });
    expect(Object.fromEntries(rows.map((row) => [row.answer, [row.sample, row.base_sample, row.percentage]]))).toEqual(
      expectedRows(column),
    );
  }
});
