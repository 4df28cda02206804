import type { Expression } from "../../src/survey/expression.js";
import { MultiStatus } from "../../src/survey/responses.js";
import type { Digit } from "./duckdb-layout.js";

/** With no more arithmetic than the digit's place in its column needs. */
export function sqlOf(digits: readonly Digit[], { column, unit, radix }: Digit): string {
  const shifted = unit === 1 ? `k${column}` : `k${column} // ${unit}::USMALLINT`;
  if (!digits.some((other) => other.column === column && other.unit > unit)) return shifted;
  return radix & (radix - 1) ? `${shifted} % ${radix}::USMALLINT` : `(${shifted} & ${radix - 1}::USMALLINT)`;
}

/** For the audiences of bench/panel: conditions on one answer each, joined by and or or. */
export function whereOf(digits: readonly Digit[], audience: Expression): string {
  if ("and" in audience) return audience.and.map((part) => whereOf(digits, part)).join(" AND ");
  if ("or" in audience) return audience.or.map((part) => whereOf(digits, part)).join(" OR ");
  if (!("datapoints" in audience)) throw new Error("only answers have a translation");
  const [choice, ...options] = digits.filter(({ question }) => question.code === audience.question);
  const { answers } = choice!.question;
  const position = answers.findIndex(({ code }) => code === audience.datapoints[0]);
  const value = sqlOf(digits, choice!);
  if (options.length) {
    const { column, unit } = options[position]!;
    if (!audience.not) return `k${column} & ${unit}::USMALLINT <> 0`;
    return `(k${column} & ${unit}::USMALLINT = 0 AND ${value} = ${MultiStatus.answered})`;
  }
  if (!audience.not) return `${value} = ${position + 1}`;
  const definite = answers.filter((answer) => !answer.dontKnow).length;
  return `(${value} BETWEEN 1 AND ${definite} AND ${value} <> ${position + 1})`;
}

/** A row for each value of a column: the column, the value, a count, Σw, and Σw² where a base needs it; then `by`. */
export function groupBy(digits: readonly Digit[], source: string, by?: string): string {
  const { column } = digits[0]!;
  const squares = digits.some(({ option }) => option === undefined) ? "sum(w * w)" : "0::DOUBLE";
  const sums = `count(*)::DOUBLE, sum(w), ${squares}`;
  return `SELECT ${column}::USMALLINT, k${column}, ${sums}${by ? `, ${by}` : ""} FROM ${source} GROUP BY ${by ? `${by}, ` : ""}k${column}`;
}
