export { whole } from "../../src/analysis/wording/numbers.js";
export { counted, listed } from "../../src/survey/text.js";

/** Charts and tables give one decimal, where a sentence gives none. */
export function share(percentage: number): string {
  return `${percentage.toFixed(1)}%`;
}

export function range({ low, high }: { low: number; high: number }): string {
  return `${low.toFixed(1)}–${share(high)}`;
}

/** The server words a failure as a clause. */
export function sentence(clause: string): string {
  return clause.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()).replace(/(?<![.?!…])$/, ".");
}

/** "Spain and Italy", or "12 locations" where names would be too many. */
export function fewNames(named: readonly { name: string }[], plural: string): string {
  return named.length > 3 ? `${named.length} ${plural}` : named.map(({ name }) => name).join(", ");
}
