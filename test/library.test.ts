import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { open, UserError } from "../src/library.js";
import { PACKAGE } from "./support/product.js";
import { scratchFolder } from "./support/stores.js";
import { teaImport } from "./support/tea-survey.js";

it("compiles and runs the example in the docs, and then lets the process end", () => {
  const blocks = [...readFileSync("docs/library.md", "utf8").matchAll(/```\w+\n(.*?)```/gs)];
  const [example, printed] = blocks.map(([, text]) => text);
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(PACKAGE, join(cwd, "node_modules/overindex"));
  copyFileSync(teaImport()[1], join(cwd, "drinks.csv"));
  writeFileSync(join(cwd, "example.mts"), `${example}\n// @ts-expect-error\n() => surveys.crosstab({ rows: [1] });`);

  const env = { ...process.env, OVERINDEX_MODEL: "none" };
  const run = (...args: string[]) =>
    execFileSync(process.execPath, args, { cwd, env, stdio: "pipe", timeout: 100_000 });
  run(resolve("node_modules/.bin/tsc"), "example.mts", "--strict", "--skipLibCheck", "--module", "nodenext");
  const output = String(run("example.mjs"));
  expect(output).toMatch(/^60% of women .*Tea/i);
  expect(output).toContain(printed);
});

it("rejects a bad file or argument with its cause, and keeps to the folder that it was given", async () => {
  vi.stubEnv("OVERINDEX_DATABASE_URL", "not for this store");
  onTestFinished(() => void vi.unstubAllEnvs());
  const folder = scratchFolder();
  const surveys = await open({ home: join(folder, "home") });
  onTestFinished(surveys.close);
  await expect(surveys.import(join(folder, "absent.csv"), { dataset: "a" })).rejects.toThrow(UserError);

  const study = { dataset: "drinks", files: [{ file: teaImport()[1], wave: "2025", location: "France" }] };
  writeFileSync(join(folder, "study.yaml"), JSON.stringify(study));
  await surveys.importStudy(join(folder, "study.yaml"));
  expect((await surveys.crosstab({ rows: ["gender"] })).tables[0].bases.unweighted).toEqual([1200]);
  await expect(surveys.crosstab({ rows: ["gender"], locations: ["Spain"] })).rejects.toThrow("location_codes");
});
