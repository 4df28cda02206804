import { writeFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import type { Report } from "../../analysis/crosstab/report-schema.js";
import { type ExportFormat, formatOf } from "../../exports/formats.js";
import { UserError } from "../../survey/errors.js";
import { counted } from "../../survey/text.js";
import { repeated } from "../options.js";
import { printLines } from "../print-lines.js";
import { jsonOrText, type ScopeFlags, scopeFrom, withScopeFlags } from "../tool-flags.js";

interface Flags extends ScopeFlags {
  all?: boolean;
  by?: string[];
  byWave?: boolean;
  byLocation?: boolean;
  base?: unknown;
  metric?: string[];
  tests: boolean;
  hideLowBases?: boolean;
  out?: string;
  json?: boolean;
}

function argumentsOf(rows: readonly string[], flags: Flags): Record<string, unknown> {
  if (!rows.length && !flags.all) throw new UserError("name the rows, or ask for every question with --all");
  return {
    ...scopeFrom(flags),
    rows: [...rows.map(jsonOrText), ...(flags.all ? ["*"] : [])],
    columns: [
      ...(flags.byWave ? [{ by: "wave" }] : []),
      ...(flags.byLocation ? [{ by: "location" }] : []),
      ...(flags.by ?? []).map(jsonOrText),
    ],
    base_audience: flags.base,
    metrics: flags.metric,
    tests: flags.tests,
    low_bases: flags.hideLowBases ? "hide" : "flag",
  };
}

async function save(report: Report, format: ExportFormat, path: string): Promise<void> {
  await writeFile(path, await format.write(report)).catch((cause: Error) => {
    throw new UserError(`could not write ${path}: ${cause.message}`, "invalid", { cause });
  });
  console.error(
    `Wrote ${counted(report.tables.length, "table")} of ${counted(report.columns.length, "column")} to ${path}.`,
  );
}

export function addCrosstabCommand(program: Command): void {
  withScopeFlags(program.command("crosstab"))
    .description("count questions or audiences across a banner, and print or export the tables")
    .argument("[rows...]", "a question's code or column, an audience's id, or JSON such as {\"expression\": …}")
    .option("--all", "every question, but for those on fieldwork")
    .option("--by <column>", "a question or an audience for the banner, given as a row is", repeated)
    .option("--by-wave", "a column for each wave")
    .option("--by-location", "a column for each location")
    .option("--base <audience>", "count only this audience: its id, or JSON", jsonOrText)
    .option(
      "--metric <name>",
      "percentage (default), index, sample, universe, datapoint_percentage, percentage_of_all or interval",
      repeated,
    )
    .option("--no-tests", "give no letters")
    .option("--hide-low-bases", "give no figure under the dataset's minimum base")
    .addOption(new Option("--out <file>", "write an .xlsx or .csv file").conflicts("json"))
    .option("--json", "print unrounded figures as JSON")
    .action(async (rows: string[], flags: Flags) => {
      const given = argumentsOf(rows, flags);
      const format = flags.out === undefined ? undefined : formatOf(flags.out);
      const [{ withContext }, { parseInput }, { crosstabArguments }, { crosstabReport }] = await Promise.all([
        import("../run-tool.js"),
        import("../../server/input.js"),
        import("../../tools/crosstab.js"),
        import("../../analysis/crosstab/report.js"),
      ]);
      const request = parseInput(crosstabArguments, given);
      const report = await withContext(({ view }) => crosstabReport(view, request));
      if (format) await save(report, format, flags.out!);
      else if (flags.json) console.log(JSON.stringify(report));
      else printLines((await import("../../exports/text.js")).reportLines(report));
    });
}
