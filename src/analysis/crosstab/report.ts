import { inTurns } from "../../engine/turns.js";
import type { View } from "../../store/view.js";
import { UserError } from "../../survey/errors.js";
import type { Line } from "../figures/banner/share-line.js";
import type { Total } from "../figures/pool.js";
import { sourcesOf } from "../sources.js";
import { whereAndWhen } from "../wording/caveats.js";
import { type CountedRow, type CountedTable, type Crosstab, countCrosstab } from "./count-crosstab.js";
import { type LayoutRequest, layoutOf } from "./layout.js";
import { letterOf } from "./letters.js";
import { baseOf, crosstabNotes, leftOut, tableNotes, widestOf } from "./notes.js";
import { type Presentation, type RowWriter, rowWriter } from "./report-rows.js";
import type { Report, ReportRow, ReportTable } from "./report-schema.js";

export interface CrosstabRequest extends LayoutRequest, Presentation {
  tests: boolean;
  /** In rows. Everything, by default. */
  offset?: number;
  limit?: number | ((columns: number) => number);
}

function tableOf(crosstab: Crosstab, table: CountedTable, rows: readonly CountedRow[], write: RowWriter): ReportTable {
  const { subject, slices } = table;
  const basesOf = (line: Line<unknown>): (Total | undefined)[] => crosstab.banner.columns.map((_, at) => line.base(at));
  const usual = basesOf(widestOf(table.rows.map(({ line }) => line)));
  const rowOf = (row: CountedRow): ReportRow => {
    const written =
      "mean" in row ? write.means(row.line.figures()) : write.shares(row.line, row.choice ?? { name: label });
    const letters = crosstab.lettersOf?.(row);
    if (letters?.some(Boolean)) written.letters = letters;
    if (usual.some((base, column) => base?.count !== row.line.base(column)?.count))
      written.bases = write.bases(basesOf(row.line));
    return written;
  };
  const label = "name" in subject ? subject.name : subject.label;
  const notes = tableNotes(crosstab, table);
  return {
    ...("answers" in subject && { question: subject.code }),
    label,
    base: baseOf(crosstab, table),
    coverage: whereAndWhen(crosstab.setting.survey.dataset, slices),
    bases: write.bases(usual),
    rows: rows.map(rowOf),
    ...(notes.length > 0 && { notes }),
  };
}

function columnsOf({ groups, lettersOf }: Crosstab): Report["columns"] {
  const columns = groups.flatMap((group) => group.columns.map(({ label }) => ({ label, group: group.label })));
  return [
    { label: "Total" },
    ...columns.map((column, at) => (lettersOf ? { ...column, letter: letterOf(at + 1) } : column)),
  ];
}

/** One page of a crosstab. All of it is counted and tested for each, so a row's letters are the same on any page. */
export async function crosstabReport(view: View, request: CrosstabRequest, signal?: AbortSignal): Promise<Report> {
  const crosstab = await countCrosstab(await layoutOf(view, request), request.tests, signal);
  const { tables, setting } = crosstab;
  const { dataset } = setting.survey;
  const columns = columnsOf(crosstab);
  const { offset = 0, limit = Number.POSITIVE_INFINITY } = request;
  const end = offset + (typeof limit === "number" ? limit : limit(columns.length));
  let total = 0;
  const page = tables.flatMap((table) => {
    const rows = table.rows.slice(Math.max(0, offset - total), Math.max(0, end - total));
    total += table.rows.length;
    return rows.length ? { table, rows } : [];
  });
  if (!total) throw new UserError(leftOut(dataset, tables) ?? "the dataset has no questions");
  const write = rowWriter(dataset, request);
  return {
    columns,
    tables: await inTurns(page, ({ table, rows }) => tableOf(crosstab, table, rows, write), signal),
    notes: crosstabNotes(crosstab),
    sources: sourcesOf(
      dataset,
      tables.flatMap(({ slices }) => slices),
      setting.audiences,
      [],
    ),
    total_rows: total,
    ...(end < total && { next_offset: end }),
  };
}
