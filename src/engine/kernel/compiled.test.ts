import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";

it("has each kernel as assembly/ compiles; if not, run `npm run build:kernel`", { timeout: 60_000 }, () => {
  const check = spawnSync(process.execPath, ["assembly/compile.js", "--check"], { encoding: "utf8" });
  expect(check).toMatchObject({ status: 0, stderr: "" });
});
