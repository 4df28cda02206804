import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { COMPILED_KERNEL } from "./compiled.js";

it("is what assembly/ compiles to; if not, run `npm run build:kernel`", () => {
  const folder = mkdtempSync(join(tmpdir(), "overindex-kernel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync(process.execPath, ["assembly/compile.js", join(folder, "compiled.ts")]);
  expect(readFileSync(join(folder, "compiled.ts"), "utf8")).toContain(`"${COMPILED_KERNEL}"`);
});
