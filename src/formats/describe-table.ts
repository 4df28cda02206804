import type { Column, LabelledTable } from "./table.js";

export interface ColumnDescription {
  name: string;
  label: string;
  item?: string;
  /** How many rows are not blank. */
  filled: number;
  distinct: number;
  /** Its value labels, counted unweighted. */
  answers: { value: number | string; label: string; count: number; missing?: true }[];
}

export interface TableDescription extends Pick<LabelledTable, "format" | "rows" | "weight" | "notes"> {
  columns: ColumnDescription[];
  multiResponseSets: { name: string; label: string; columns: string[] }[];
}

/** What a file holds in its own words, as plain data. */
export function describeTable({
  format,
  rows,
  weight,
  columns,
  multiResponseSets,
  notes,
}: LabelledTable): TableDescription {
  return {
    format,
    rows,
    weight,
    columns: columns.map((column) => describeColumn(column, rows)),
    multiResponseSets: multiResponseSets.map(({ name, label, columns: positions }) => ({
      name,
      label,
      columns: positions.map((position) => columns[position]!.name),
    })),
    notes,
  };
}

function describeColumn(column: Column, rows: number): ColumnDescription {
  const { name, label, item, values, counts, valueLabels } = column;
  const countOf = new Map(valueLabels.size ? values.map((value, position) => [value, counts[position]!]) : []);
  const answers = [...valueLabels].map(([value, label]) => ({
    value,
    label,
    count: countOf.get(value) ?? 0,
    ...(column.isMissing(value) && { missing: true as const }),
  }));
  return { name, label, item, filled: rows - counts[0]!, distinct: values.length - 1, answers };
}
