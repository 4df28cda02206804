import { listRows } from "../kernel/match.js";
import { workspaceFor } from "../kernel/workspace.js";
import { valuesOf } from "../packing/sections.js";
import { intersect, type Members } from "../select/members.js";
import type { Selector } from "../select/select.js";
import type { Plan } from "./plan.js";

/** Adds the moments of those members who have an exact value for a number to a column's rows, from `first`. */
export function addValues(
  column: Float64Array,
  first: number,
  selector: Selector,
  members: Members,
  { valueColumn, answered }: Plan["numbers"][number],
): void {
  const { slice } = selector;
  const counted = selector.select(answered);
  intersect(counted, members);
  const space = workspaceFor(slice.respondents);
  const end = listRows(space, counted);
  const { rows } = space;
  const { weights } = slice;
  const values = valuesOf(slice, valueColumn);
  let count = 0;
  let weight = 0;
  let weightSquared = 0;
  let sum = 0;
  let sumOfSquares = 0;
  for (let member = 0; member < end; member++) {
    const value = values[rows[member]!]!;
    const own = weights[rows[member]!]!;
    if (Number.isNaN(value)) continue;
    count += 1;
    weight += own;
    weightSquared += own * own;
    sum += own * value;
    sumOfSquares += own * value * value;
  }
  column[first]! += count;
  column[first + 1]! += weight;
  column[first + 2]! += weightSquared;
  column[first + 3]! += sum;
  column[first + 4]! += sumOfSquares;
}
