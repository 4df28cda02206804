import { UserError } from "../../survey/errors.js";
import { tableOf } from "../build-table.js";
import { numberOrText } from "../columns/numbers.js";
import type { Column, LabelledTable } from "../table.js";
import { Body } from "./body.js";
import { findHeader } from "./header.js";
import { numberReadings } from "./number-styles.js";
import { RowLog } from "./row-log.js";
import { type Header, isFilled, type NumberedRow, type Remark, type Sheet } from "./sheet.js";
import { endsInTotals, withoutLastRow } from "./totals.js";

/** How many filled rows are looked at to find the header. */
const SAMPLE_ROWS = 40;
const TITLE: Remark = { noun: "title row", kept: false, reason: "above the header" };
const TOTALS: Remark = { noun: "row", kept: false, reason: "of totals" };

interface Started {
  header: Header;
  body: Body;
}

/** Reads a sheet's header, whichever tool wrote it, and then its rows. */
export async function readSheet(sheet: Sheet): Promise<LabelledTable> {
  const log = new RowLog();
  const top: NumberedRow[] = [];
  const isText = sheet.delimiter !== undefined;
  let seen = 0;
  let started: Started | undefined;
  for await (const batch of sheet.batches) {
    if (started) started.body.add(batch);
    else {
      for (const [position, row] of batch.entries())
        if (row.some(isFilled)) top.push({ row, number: seen + position + 1 });
      seen += batch.length;
      if (top.length >= SAMPLE_ROWS) started = start(top.splice(0), seen, log, isText);
    }
  }
  const { header, body } = started ?? start(top, seen, log, isText);
  body.end();
  const { columns, notes } = finish(header, body, sheet.delimiter, log);
  const hasTotals = endsInTotals(columns);
  if (hasTotals) log.remark(TOTALS, log.numberOf(log.kept - 1));
  return tableOf(hasTotals ? columns.map(withoutLastRow) : columns, {
    format: header.platform ? `${sheet.format} (${header.platform})` : sheet.format,
    rowNumber: log.numberOf.bind(log),
    notes: [...sheet.notes, ...(header.notes ?? []), ...log.notes(), ...notes],
  });
}

/** `top` is the filled rows among the `seen` so far. */
function start(top: readonly NumberedRow[], seen: number, log: RowLog, isText: boolean): Started {
  if (top.length === 0) throw new UserError("the file is empty");

  const header = findHeader(top.slice(0, SAMPLE_ROWS));
  const end = header.start + header.depth;
  for (const { number } of top.slice(0, header.start)) log.remark(TITLE, number);
  log.current = top[end - 1]!.number;
  const body = new Body(
    header,
    top.slice(header.start, end).map(({ row }) => row),
    log,
    isText,
  );
  for (const { row, number } of top.slice(end)) {
    log.passEmptyRows(number - 1 - log.current);
    body.add([row]);
  }
  log.passEmptyRows(seen - log.current);
  return { header, body };
}

function finish(
  header: Header,
  { builders }: Body,
  delimiter: string | undefined,
  log: RowLog,
): Pick<LabelledTable, "columns" | "notes"> {
  const readings = numberReadings(
    builders.map((builder) => {
      const texts = builder.texts();
      return header.joinsCodes && onlyJoinsCodes(texts) ? [] : texts;
    }),
    delimiter,
  );
  const notes: string[] = [];
  const columns = header.headings.flatMap((heading, position): Column[] => {
    const { rewrite, doubt } = readings[position]!;
    const column = builders[position]!.finish(
      { ...heading, name: heading.name || `Column ${position + 1}` },
      rewrite ?? header.rewrite,
    );
    if (doubt) {
      const row = log.numberOf(column.codes().indexOf(column.values.indexOf(numberOrText(doubt.text))));
      notes.push(doubt.report(`row ${row} of "${column.name}"`));
    }
    return heading.name || column.values.length > 1 ? [column] : [];
  });
  return { columns, notes };
}

/** A spreadsheet that re-saves an export may bring real decimal commas ("0,85"), which no list of codes looks like. */
function onlyJoinsCodes(texts: readonly string[]): boolean {
  const joined = texts.filter((text) => /^-?\d+,/.test(text));
  return joined.length > 0 && joined.every((text) => /^(0,[1-9]\d?|[1-9]\d{0,2})(,[1-9]\d{0,2})*$/.test(text));
}
