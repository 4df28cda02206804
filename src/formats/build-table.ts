import { ColumnBuilder, type Heading } from "./columns/column-builder.js";
import type { Column, LabelledTable, Value } from "./table.js";

/** A column from its cells, read as a file's would be: text is trimmed, "" is blank and "4.0" is 4. */
export function columnOf(heading: Heading | string, cells: Iterable<Value>): Column {
  const builder = new ColumnBuilder();
  for (const cell of cells) builder.add(cell);
  return builder.finish(typeof heading === "string" ? { name: heading } : heading);
}

/** A table of columns of one length. Rows are numbered from 1 unless `rest` says otherwise. */
export function tableOf(columns: Column[], rest: Partial<Omit<LabelledTable, "columns">> = {}): LabelledTable {
  const rows = columns[0]?.counts.reduce((sum, count) => sum + count, 0) ?? 0;
  return { format: "generated", rows, columns, multiResponseSets: [], rowNumber: (row) => row + 1, notes: [], ...rest };
}
