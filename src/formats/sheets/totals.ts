import type { Column } from "../table.js";

const TOTAL =
  /^((grand )?(totals?|totale|totaal|totalt|sum|summe|suma|somme|gesamt)|average|mean|итого|合計|合计|总计):?$/i;
/** With fewer terms, a number could be the sum of those above it by chance. */
const FEWEST_TERMS = 10;

/** Whether the last row is a spreadsheet's totals: it is named so in the first column, or it holds a column's sum. */
export function endsInTotals(columns: readonly Column[]): boolean {
  return columns.some((column, position) => {
    // Values are listed as they first occur, so one that only the last row holds is the last.
    const last = column.values.length - 1;
    const value = column.values[last];
    const isTotal = typeof value === "number" ? isSumOfRest(value, column) : position === 0 && TOTAL.test(value ?? "");
    return isTotal && column.counts[last] === 1 && column.codes().at(-1) === last;
  });
}

function isSumOfRest(total: number, { values, counts }: Column): boolean {
  let [sum, terms] = [-total, -1];
  for (const [code, value] of values.entries()) {
    if (typeof value !== "number" || value === 0) continue;
    sum += value * counts[code]!;
    terms += counts[code]!;
  }
  return (
    terms >= FEWEST_TERMS &&
    total > 0 &&
    values.every((value) => !(Number(value) < 0)) &&
    Math.abs(sum - total) < total * 1e-4
  );
}

export function withoutLastRow(column: Column): Column {
  const last = column.codes().at(-1)!;
  const counts = column.counts.with(last, column.counts[last]! - 1);
  const kept = last > 0 && counts[last] === 0 ? last : counts.length;
  return {
    ...column,
    values: column.values.slice(0, kept),
    counts: counts.slice(0, kept),
    codes: (rows) => (rows ? column.codes(rows) : column.codes().subarray(0, -1)),
  };
}
