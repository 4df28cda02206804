import { type Command, Option } from "commander";
import type { ColumnDescription, TableDescription } from "../../formats/describe-table.js";
import { counted, listed } from "../../survey/text.js";
import { printLines } from "../print-lines.js";

interface InspectOptions {
  json?: boolean;
  study?: boolean;
  codebook?: string;
  encoding?: string;
}

const ANSWERS_SHOWN = 12;

export function addInspectCommand(program: Command): void {
  program
    .command("inspect")
    .description("show a file's columns and labels, without importing it")
    .argument("<file>", "an SPSS, Stata, CSV, Excel, Parquet or Triple-S file")
    .option("--codebook <file>", "a table of column names and wordings, or a Qualtrics .qsf")
    .option("--encoding <name>", "the encoding of the file's text, such as windows-1250")
    .option("--json", "print every column and label as JSON")
    .addOption(new Option("--study", "draft a study file from what an import would infer").conflicts("json"))
    .action(async (file: string, { json, study, ...reading }: InspectOptions) => {
      const { readTable } = await import("../../formats/read-table.js");
      const table = await readTable(file, reading);
      if (study) {
        const { draftStudy } = await import("../../manage/study/draft-study.js");
        return printLines(draftStudy(table, file, reading));
      }
      const { describeTable } = await import("../../formats/describe-table.js");
      const description = describeTable(table);
      if (json) console.log(JSON.stringify(description));
      else printLines(tableLines(description));
    });
}

function tableLines({ format, rows, weight, columns, multiResponseSets, notes }: TableDescription): string[] {
  return [
    `${format}: ${counted(rows, "row")}, ${counted(columns.length, "column")}`,
    ...(weight ? [`Declared weight: ${weight}`] : []),
    ...multiResponseSets.map((set) => `Multi-select ${set.name}: ${listed([...new Set(set.columns)])}`),
    ...notes,
    "",
    ...columns.flatMap(columnLines),
  ];
}

function columnLines({ name, label, item, filled, distinct, answers }: ColumnDescription): string[] {
  const heading = `${name}${item ? ` [${item}]` : ""}${label && `: ${label}`}`;
  const more = answers.length - ANSWERS_SHOWN;
  return [
    `${heading} (${filled.toLocaleString("en-US")} filled, ${counted(distinct, "value")})`,
    ...answers
      .slice(0, ANSWERS_SHOWN)
      .map(
        ({ value, label, count, missing }) =>
          `${count.toLocaleString("en-US").padStart(10)}  ${value} = ${label}${missing ? " (missing)" : ""}`,
      ),
    ...(more > 0 ? [`${" ".repeat(12)}and ${counted(more, "more label")}`] : []),
  ];
}
