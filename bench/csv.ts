import { rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import type { ImportReport } from "../src/manage/report.js";
import { counted } from "../src/survey/text.js";
import { runCommand } from "./command.js";
import { CSV_FLAGS, writePanelCsv } from "./panel/csv.js";
import { PANEL_RESPONDENTS } from "./panel/panel.js";
import { duration, type Finding, megabytes, timed } from "./report.js";
import { scratchFolder } from "./scratch.js";

/** The whole panel is a file of 6 GB, which takes each side minutes. */
const RESPONDENTS = Number(process.env.CSV_RESPONDENTS ?? PANEL_RESPONDENTS / 10);

/** From the file to a database on disk, for the command and for DuckDB. */
export async function* run(): AsyncIterable<Finding> {
  const folder = scratchFolder();
  const path = join(folder, "panel.csv");
  const { rows, columns } = await writePanelCsv(path, RESPONDENTS);
  const ours = await timed(async () => {
    const flags = ["import", path, "--dataset", "ds-csv", ...CSV_FLAGS, "--json"];
    const { files }: ImportReport = JSON.parse(await runCommand(join(folder, "home"), flags));
    checkRows(files[0]!.respondents, rows);
  });
  const theirs = await timed(async () => checkRows(await loadIntoDuckDb(path, columns), rows));
  const size = megabytes((await stat(path)).size);
  await rm(folder, { recursive: true });
  yield {
    work: `Importing the panel's CSV: ${counted(rows, "row")} × ${counted(columns, "column")}, ${size}`,
    ours: duration(ours),
    peer: duration(theirs),
    ratio: `${(ours / theirs).toFixed(1)}× DuckDB's time`,
    target: "within 3× (goal 1×)",
    met: ours <= 3 * theirs,
  };
}

function checkRows(loaded: number, written: number): void {
  if (loaded !== written) throw new Error(`${loaded} rows were loaded, of ${written}`);
}

/** DuckDB is told each column's narrowest type, and so has nothing to detect. */
async function loadIntoDuckDb(path: string, columns: number): Promise<number> {
  const instance = await DuckDBInstance.create(`${path}.duckdb`);
  const connection = await instance.connect();
  const types = ["VARCHAR", "VARCHAR", "DOUBLE", ...Array<string>(columns - 3).fill("UTINYINT")];
  const typed = `columns = {${types.map((type, at) => `c${at}: '${type}'`)}}`;
  const loaded = await connection.runAndReadAll(
    `CREATE TABLE panel AS FROM read_csv($path, header = true, auto_detect = false, ${typed})`,
    { path },
  );
  connection.closeSync();
  instance.closeSync();
  return Number(loaded.getRows()[0]![0]);
}
