import type { Command } from "commander";
import { withStore } from "../environment.js";
import { repeated } from "../options.js";

interface Flags {
  dataset?: string;
  where?: string[];
  wave?: string[];
  location?: string[];
  json?: boolean;
}

export function addTableCommand(program: Command): void {
  program
    .command("table")
    .description("count the answers to one question")
    .argument("<column>", "the question, by its code or by its column in the file")
    .option("--dataset <code>", "the dataset to count (default: the only one that has the column)")
    .option("--where <column=answer>", "only those who gave it; OR within a column, AND across columns", repeated)
    .option("--wave <name>", "a wave to use (default: the last twelve months that asked it)", repeated)
    .option("--location <name>", "a location to use (default: all)", repeated)
    .option("--json", "print unrounded figures as JSON")
    .action(async (column: string, flags: Flags) => {
      const [{ OWNER }, { tableOf }, { tableAsText }, { surveyWith }] = await Promise.all([
        import("../../store/store.js"),
        import("../../analysis/table.js"),
        import("../../analysis/table/as-text.js"),
        import("../../analysis/table/survey-with.js"),
      ]);
      const options = { where: flags.where, waves: flags.wave, locations: flags.location };
      const table = await withStore(async (store) =>
        tableOf(await surveyWith(store.view(OWNER), column, flags.dataset), column, options),
      );
      console.log(flags.json ? JSON.stringify(table, null, 2) : tableAsText(table));
    });
}
