import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

it.each([
  ["kernel.ts", "src/engine/kernel/compiled.ts"],
  ["model/kernel.ts", "src/language/model/compiled.ts"],
])("assembly/%s compiles to %s; if not, run `npm run build:kernel`", (kernel, committed) => {
  const folder = mkdtempSync(join(tmpdir(), "overindex-kernel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, ["assembly/compile.js", kernel, join(folder, "compiled.ts")]);
  expect(readFileSync(join(folder, "compiled.ts"), "utf8")).toBe(readFileSync(committed, "utf8"));
});
