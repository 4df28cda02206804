/** Lower case, without the accents of Latin and Greek letters. In other scripts a mark is part of the letter. */
export function fold(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .replace(/(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, "")
    .normalize("NFC")
    .toLowerCase();
}

/** A name as a code: "Q1 2025" is `q1_2025`. */
export function slug(name: string): string {
  return fold(name)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "_")
    .replace(/^_|_$/g, "");
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "1 wave", "2,400 respondents". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : plural}`;
}

/** Lines of cells in columns. From the column `rightFrom` on, they are set to the right, as numbers are. */
export function aligned(lines: readonly string[][], rightFrom = Number.POSITIVE_INFINITY): string[] {
  const widthOf = (column: number): number => lines.reduce((most, cells) => Math.max(most, cells[column]!.length), 0);
  const widths = lines[0]?.map((_, column) => widthOf(column)) ?? [];
  const pad = (cell: string, column: number): string =>
    cell[column < rightFrom ? "padEnd" : "padStart"](widths[column]!);
  return lines.map((cells) => cells.map(pad).join("  ").trimEnd());
}

/** Leaves "iPhone" alone. */
export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}

/** The words of a list that is written with spaces between them. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

const LONGEST_SUGGESTED_CODE = 60;

/** A code to suggest for a dataset of this name. */
export function datasetCodeFor(name: string): string {
  return slug(name).replaceAll("_", "-").slice(0, LONGEST_SUGGESTED_CODE) || "survey";
}
