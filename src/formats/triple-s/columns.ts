import type { Heading } from "../columns/column-builder.js";
import { numberOrText } from "../columns/numbers.js";
import { tickHeading } from "../columns/ticks.js";
import type { Value } from "../table.js";
import type { Variable } from "./metadata.js";

/** One column of the table, and how its cell comes from a variable's field, which is not blank. */
export interface ColumnPlan {
  heading: Heading;
  cellIn(field: string): Value;
}

export function columnsOf(variable: Variable): ColumnPlan[] {
  const { name, label, type, use, values, literal } = variable;
  if (type === "multiple") return optionsOf(variable);
  const heading: Heading = { name, label, declared: use === "serial" ? "bookkeeping" : declaredBy(variable) };
  if (type === "date") return [{ heading, cellIn: (field) => field.replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3") }];
  if (type === "character" || type === "time") return [{ heading, cellIn: (field) => field }];
  // Numbers are padded with zeros to their field's width.
  const cellIn = (field: string): number | string => (literal ? field : field.trim().replace(/^(-?)0+(?=\d)/, "$1"));
  const valueLabels = type === "logical" ? YES_NO : values.map((value) => [cellIn(value.code), value.label] as const);
  return [{ heading: { ...heading, valueLabels }, cellIn }];
}

const YES_NO = new Map([
  [1, "Yes"],
  [0, "No"],
]);

function declaredBy({ type, values }: Variable): Heading["declared"] {
  if (type === "date" || type === "time") return "date";
  if (type === "quantity") return "quantity";
  return values.some(({ scored }) => scored) ? "ordinal" : undefined;
}

/** A multiple is a string of bits, one for each code, or else a list of the codes mentioned. */
function optionsOf({ name, label, values, range: [from, to] = [1, 0], subfieldWidth }: Variable): ColumnPlan[] {
  const options = new Map<number | string, string>();
  for (let code = from; code <= to; code++) options.set(code, String(code));
  for (const value of values) options.set(numberOrText(value.code), value.label);
  return [...options].map(([code, option]) => ({
    heading: tickHeading({ name, label }, option),
    cellIn: (field) => Number(subfieldWidth ? mentions(field, subfieldWidth, code) : field[Number(code) - 1] === "1"),
  }));
}

function mentions(field: string, width: number, code: number | string): boolean {
  for (let at = 0; at < field.length; at += width)
    if (numberOrText(field.slice(at, at + width).trim()) === code) return true;
  return false;
}
