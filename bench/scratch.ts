import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lazy } from "../src/survey/once-per.js";

const root = lazy(() => {
  const folder = mkdtempSync(join(tmpdir(), "overindex-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
});

/** An empty folder, which is removed when the run ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(root(), "scratch-"));
}
