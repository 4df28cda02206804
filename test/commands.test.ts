import { join } from "node:path";
import { expect, it } from "vitest";
import { productAt } from "./support/product.js";
import { emptyPlace, scratchFolder } from "./support/stores.js";
import { teaImport } from "./support/tea-survey.js";

const importInto = (code: string) => [...teaImport(), "--dataset", code];

it("takes a table from the only dataset, and asks which where two have the column", async () => {
  const { run } = productAt(await emptyPlace());
  await run(...importInto("first"));
  expect(await run("table", "gender")).toBe(await run("table", "gender", "--dataset", "first"));
  await run(...importInto("second"));
  await expect(run("table", "gender")).rejects.toThrow('first and second each have "gender"');
  await expect(run("table", "height")).rejects.toThrow('no dataset has "height"');
});

it("audits each command that changes or copies the data, and no other", async () => {
  const { run } = productAt(await emptyPlace());
  await run(...importInto("trial"), "--dry-run");
  await run(...importInto("old"));
  await run("datasets", "rename", "old", "new");
  await run("datasets", "remove", "new");
  await run("datasets", "rollback", "new");
  await run("backup", join(scratchFolder(), "backup"));
  await expect(run("datasets", "erase", "new")).rejects.toThrow("--yes");
  await run("datasets", "erase", "new", "--yes");

  const lines = (await run("audit", "--json")).trim().split("\n");
  expect(
    lines.map((line) => JSON.parse(line)).map(({ action, detail }) => [action, JSON.parse(detail).dataset]),
  ).toEqual([
    ["import", "old"],
    ["datasets rename", "old"],
    ["datasets remove", "new"],
    ["datasets rollback", "new"],
    ["backup", undefined],
    ["datasets erase", "new"],
  ]);
});
