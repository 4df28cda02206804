import { parse } from "node:path";
import { UserError } from "../../survey/errors.js";
import { tableOf } from "../build-table.js";
import { type OpenFile, withFile } from "../bytes/open-file.js";
import { textOf } from "../bytes/text.js";
import { ColumnBuilder } from "../columns/column-builder.js";
import { tickSet } from "../columns/ticks.js";
import { cutShort } from "../damage.js";
import { checkCount, checkSize, LIMITS } from "../limits.js";
import { csvSheet } from "../sheets/csv.js";
import { RowLog } from "../sheets/row-log.js";
import { isFilled } from "../sheets/sheet.js";
import type { LabelledTable, MultiResponseSet, Value } from "../table.js";
import { type ColumnPlan, columnsOf } from "./columns.js";
import { companionOf, fileBeside } from "./files.js";
import { type Metadata, parseMetadata, type Variable } from "./metadata.js";

/** A line of a fixed-width file, or the fields of a CSV row. */
type DataRecord = string | readonly Value[];

interface Plan {
  variable: Variable;
  filter?: Variable;
  columns: (ColumnPlan & { builder: ColumnBuilder })[];
}

/** Reads the data that a metadata file describes: `dataPath`, or else the data file beside it. */
export async function readTripleS({ path, input, control }: OpenFile, dataPath?: string): Promise<LabelledTable> {
  const metadata = parseMetadata(await input.whole("the Triple-S metadata", "export fewer variables"));
  const extensions = [metadata.isCsv ? "csv" : "asc", "dat", "txt"];
  const found = dataPath ?? (await fileBeside(path, [metadata.href ?? ""])) ?? (await companionOf(path, extensions));
  if (!found)
    throw new UserError(
      `the Triple-S data file is missing; put ${parse(path).name}.${extensions[0]} in the same folder`,
      "not_found",
    );
  const { plans, multiResponseSets } = plansOf(metadata);
  const log = await withFile(found, control, (data) => readRecords(data, metadata, plans));
  const weight = metadata.variables.find(({ use }) => use === "weight")?.name;
  return tableOf(
    plans.flatMap(({ columns }) => columns.map(({ builder, heading }) => builder.finish(heading))),
    {
      format: "Triple-S",
      multiResponseSets,
      ...(weight && { weight }),
      rowNumber: log.numberOf.bind(log),
      notes: log.notes(),
    },
  );
}

function plansOf({ variables }: Metadata): { plans: Plan[]; multiResponseSets: MultiResponseSet[] } {
  const byName = new Map(variables.map((variable) => [variable.name, variable]));
  const multiResponseSets: MultiResponseSet[] = [];
  let count = 0;
  const plans = variables.map((variable) => {
    const columns = columnsOf(variable);
    if (variable.type === "multiple" && columns.length)
      multiResponseSets.push(tickSet(variable, count, columns.length));
    count += columns.length;
    checkCount("column", count);
    return {
      variable,
      filter: byName.get(variable.filter ?? ""),
      columns: columns.map((column) => ({ ...column, builder: new ColumnBuilder() })),
    };
  });
  return { plans, multiResponseSets };
}

async function readRecords(
  data: OpenFile,
  { isCsv, skip, variables }: Metadata,
  plans: readonly Plan[],
): Promise<RowLog> {
  const log = new RowLog();
  const fullLength = variables.reduce((longest, { finish }) => Math.max(longest, finish), 0);
  // A record may lack its last blanks, but where only the last one does, the file was cut.
  const short = { count: 0, last: false };
  for await (const batch of isCsv ? (await csvSheet(data, ",")).batches : linesOf(data)) {
    for (const record of batch) {
      if (log.current < skip) log.current++;
      else if (!(typeof record === "string" ? isFilled(record) : record.some(isFilled))) log.passEmptyRows(1);
      else {
        log.reachFilledRow();
        log.keep();
        short.last = record.length < fullLength;
        short.count += Number(short.last);
        addRecord(record, plans);
      }
    }
    checkCount("row", log.kept);
  }
  if (short.last && short.count === 1)
    throw cutShort(`in the middle of record ${log.numberOf(log.kept - 1)} of the data`);
  return log;
}

function addRecord(record: DataRecord, plans: readonly Plan[]): void {
  const fieldOf = ({ start, finish }: Variable): string =>
    typeof record === "string" ? record.slice(start - 1, finish) : String(record[start - 1] ?? "");
  for (const { variable, filter, columns } of plans) {
    const field = fieldOf(variable);
    const isAnswered = isFilled(field) && (!filter || fieldOf(filter).trim() === "1");
    for (const { builder, cellIn } of columns) builder.add(isAnswered ? cellIn(field) : null);
  }
}

async function* linesOf(data: OpenFile): AsyncGenerator<string[]> {
  let rest = "";
  for await (const piece of textOf(data)) {
    const lines = (rest + piece).split("\n");
    rest = lines.pop()!;
    checkSize(
      "a record of the data file",
      rest.length,
      LIMITS.recordBytes,
      "export it with a line for each respondent",
    );
    yield lines;
  }
  yield [rest];
}
