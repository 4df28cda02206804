import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type Finding, timed, under } from "./report.js";

const SHARED = fileURLToPath(new URL("../../shared", import.meta.url));
const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const LIMIT_MS = 5000;

/** Each real survey file through the command, from the start of the process to its end. */
export async function* run(): AsyncIterable<Finding> {
  const cases = join(SHARED, "cases");
  if (!existsSync(cases)) {
    yield { work: "Importing real surveys", ours: "skipped: there is no ../shared/cases" };
    return;
  }
  const home = await mkdtemp(join(tmpdir(), "overindex-bench-"));
  const env = { ...process.env, OVERINDEX_HOME: home, OVERINDEX_DATABASE_URL: "" };
  try {
    for (const dataset of await readdir(cases)) {
      const list = join(cases, dataset, "imports.json");
      const imports: string[][] = existsSync(list) ? JSON.parse(await readFile(list, "utf8")) : [];
      for (const flags of imports) {
        const command = [COMMAND, "import", ...flags, "--dataset", dataset];
        const took = await timed(() => promisify(execFile)(process.execPath, command, { cwd: SHARED, env }));
        yield under(`Import ${basename(flags[0]!)} into ${dataset}`, took, LIMIT_MS);
      }
    }
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}
