// Builds dist/, unless it was built from these same sources. npm runs this on install, on pack and before start, and
// twice for a git URL, so most runs have nothing to do.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const INPUTS = ["src", "web", "scripts", "package.json", "package-lock.json", "tsconfig.json", "tsconfig.build.json"];
const STAMP = "dist/.sources";

function filesAt(path) {
  if (!existsSync(path) || /node_modules$|\.test\.ts$/.test(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)));
}

const hash = createHash("sha256");
for (const path of INPUTS.flatMap(filesAt).sort()) hash.update(`${path}\0`).update(readFileSync(path));
const sources = hash.digest("hex");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== sources) {
  // What a deleted source left behind must not be packed.
  rmSync("dist", { recursive: true, force: true });
  try {
    execSync("npm run --silent compile", { stdio: ["ignore", process.stderr, process.stderr] });
  } catch {
    process.exit(1);
  }
  // `npm link` sets this only once.
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync(STAMP, sources);
}
