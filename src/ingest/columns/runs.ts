import type { Column } from "../../formats/table.js";

const NEIGHBOURS = [-2, -1, 1, 2];
const MOST_VALUES = 12;

/** Whether a column has the very values of the two on each side of it, as one of a run of ratings does. */
export function isAmidItsLike(columns: readonly Column[], position: number): boolean {
  const { values } = columns[position]!;
  if (values.length > MOST_VALUES) return false;
  return NEIGHBOURS.every((step) => {
    const other = columns[position + step]?.values;
    return other?.length === values.length && other.every((value) => values.includes(value));
  });
}
