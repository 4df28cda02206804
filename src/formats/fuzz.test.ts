import { copyFileSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatFixture, scratchFiles } from "../../test/support/table-files.js";
import { UserError } from "../survey/errors.js";
import { readTable } from "./read-table.js";

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);
const MOST_GROWTH_KB = 400_000;
const FIXTURES = [
  "survey.sav",
  "survey.zsav",
  "missing.sav",
  "survey-big-endian.dta",
  "format-114.dta",
  "extended-missing.dta",
  "survey.xlsx",

  "survey.csv",
  "visitors.sss",
];

const file = scratchFiles();
copyFileSync(formatFixture("visitors.asc"), file("", "visitors.asc"));

/** Random bytes, and the extremes that a length or a count could be given. */
const patch = fc.oneof(
  fc.uint8Array({ minLength: 1, maxLength: 4 }),
  fc
    .constantFrom("ffffff7f", "7fffffff", "ffffffff", "00000000", "00000080", "0000f000", "39393939")
    .map((hex) => Buffer.from(hex, "hex")),
);

test.each(FIXTURES)("a damaged %s gives a whole table or a message, in bounded memory", async (name) => {
  const original = readFileSync(formatFixture(name));
  const place = fc.oneof(fc.nat(original.length - 4), fc.nat(Math.min(2000, original.length - 4)));
  const before = process.resourceUsage().maxRSS;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(place, patch), { minLength: 1, maxLength: 3 }), async (patches) => {
      const bytes = Buffer.from(original);
      for (const [at, replacement] of patches) bytes.set(replacement, at);
      const table = await readTable(file(bytes, name)).catch((error) => {
        if (!(error instanceof UserError)) throw error;
      });
      for (const column of table?.columns ?? []) expect(column.codes()).toHaveLength(table!.rows);
    }),
    { seed: 1, numRuns: RUNS, endOnFailure: true },
  );
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(MOST_GROWTH_KB);
});
