import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { productAt } from "./support/product.js";
import { emptyPlace, scratchFolder } from "./support/stores.js";
import { teaImport } from "./support/tea-survey.js";

test("the command saves an audience, prints a crosstab and exports one", async () => {
  const { run } = productAt(await emptyPlace());
  await run(...teaImport());
  const expression = JSON.stringify({ question: "gender", datapoints: ["female"] });
  const { id } = JSON.parse(await run("audiences", "define", expression, "--name", "Women", "--save", "--json"));
  expect(await run("crosstab", "Favourite drink", "--by", "Gender")).toMatch(/Tea +40\.0% +60\.0% +20\.0%\n +B\n/);

  const out = join(scratchFolder(), "book.csv");
  await run("crosstab", "--all", "--by-location", "--base", id, "--out", out);
  expect(readFileSync(out, "utf8")).toContain("Tea,Column %,60,60,60,60,60,60,60");
}, 60_000);
