import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { runCommand, SHARED } from "./command.js";
import { type Finding, timed, under } from "./report.js";
import { scratchFolder } from "./scratch.js";

const LIMIT_MS = 5000;

/** Each real survey file through the command, from the start of the process to its end. */
export async function* run(): AsyncIterable<Finding> {
  const cases = join(SHARED, "cases");
  if (!existsSync(cases)) {
    yield { work: "Importing real surveys", ours: "skipped: there is no ../shared/cases" };
    return;
  }
  const home = scratchFolder();
  for (const dataset of await readdir(cases)) {
    const list = join(cases, dataset, "imports.json");
    const imports: string[][] = existsSync(list) ? JSON.parse(await readFile(list, "utf8")) : [];
    for (const flags of imports) {
      const took = await timed(() => runCommand(home, ["import", ...flags, "--dataset", dataset], SHARED));
      yield under(`Import ${basename(flags[0]!)} into ${dataset}`, took, LIMIT_MS);
    }
  }
}
