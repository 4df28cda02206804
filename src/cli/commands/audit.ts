import type { Command } from "commander";
import type { AuditFilter } from "../../store/audit.js";
import { aligned } from "../../survey/text.js";
import { withStore } from "../environment.js";
import { moment, wholeNumber } from "../options.js";

export function addAuditCommand(program: Command): void {
  program
    .command("audit")
    .description("show who asked what, oldest first")
    .option("--caller <name>", "only this token's name")
    .option("--since <when>", "a date, or a span such as 7d", moment("ago"))
    .option("--limit <number>", "the latest so many", wholeNumber(1, 1_000_000), 100)
    .option("--json", "print a JSON object on each line")
    .action(async ({ json, ...filter }: AuditFilter & { json?: boolean }) => {
      const entries = await withStore((store) => store.audit.read(filter));
      const lines = json
        ? entries.map((entry) => JSON.stringify(entry))
        : aligned(
            entries.map(({ at, caller, outcome, action, detail }) => [at, caller, outcome, `${action} ${detail}`]),
          );
      for (const line of lines) console.log(line);
    });
}
