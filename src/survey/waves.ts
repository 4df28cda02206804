import type { Wave } from "./dataset.js";
import { lazy } from "./once-per.js";
import { fold, slug } from "./text.js";

export const MONTH_NAMES = [
  ...["January", "February", "March", "April", "May", "June"],
  ...["July", "August", "September", "October", "November", "December"],
];

const SEASON_STARTS: Record<string, number> = { spring: 3, summer: 6, autumn: 9, fall: 9 };
const YEAR = /(?<!\d)(?:19|20)\d\d(?!\d)/;

/** Months since year 0, for a YYYY-MM date. */
export function monthNumber(date: string): number {
  return Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
}

/** From 1 to 12, for a month's lower-case name or its usual abbreviation. */
export function monthNamed(word: string): number | undefined {
  const position = MONTH_NAMES.findIndex((name) => word.length >= 3 && name.toLowerCase().startsWith(word));
  return position < 0 ? undefined : position + 1;
}

/** The wave that a name stands for. Its code depends only on the name, and "2025-Q1" is the same wave as "Q1 2025". */
export function waveNamed(given: string): Wave {
  const name = given.trim().replace(/\s+/g, " ");
  const year = name.match(YEAR)?.[0];
  if (!year) return { code: slug(name), name };
  const dated = (title: string, month: number, months: number): Wave => ({
    code: slug(title),
    name: title,
    date: `${year}-${String(month).padStart(2, "0")}`,
    months,
  });
  const words = fold(name.replace(year, " ")).match(/[\p{L}\p{N}]+/gu) ?? [];
  const alone = words.length === 1;
  for (const word of words) {
    const quarter = word
      .match(/^(?:q([1-4])|([1-4])q)$/)
      ?.slice(1)
      .join("");
    if (quarter) return dated(alone ? `Q${quarter} ${year}` : name, Number(quarter) * 3 - 2, 3);
    const half = word.match(/^h([12])$/)?.[1];
    if (half) return dated(alone ? `H${half} ${year}` : name, Number(half) * 6 - 5, 6);
    const month = monthNamed(word);
    if (month) return dated(alone ? `${MONTH_NAMES[month - 1]} ${year}` : name, month, 1);
    if (Object.hasOwn(SEASON_STARTS, word)) return dated(name, SEASON_STARTS[word]!, 3);
  }
  // "2018/19" is a span of years, and "2010-11" could be one; only a month with its leading zero or a day is sure.
  const [, month, day] =
    name.match(/^\d{4}[-/.](0[1-9]|1[0-2])([-/.]\d\d)?$/) ?? name.match(/^(0?[1-9]|1[0-2])[-/.]\d{4}$/) ?? [];
  const spansYears = !day && name.startsWith(year) && (Number(year) + 1) % 100 === Number(month);
  return month && !spansYears ? dated(name, Number(month), 1) : dated(name, 1, 12);
}

const natural = lazy(() => new Intl.Collator("en", { numeric: true }));

/** By date where all have one; else by the numbers in names that differ only in those; else as they came. */
export function inOrder(waves: readonly Wave[]): Wave[] {
  const shapes = new Set(waves.map((wave) => wave.code.replace(/\d+/g, "#")));
  const byName = (a: Wave, b: Wave): number => (shapes.size === 1 ? natural().compare(a.name, b.name) : 0);
  const allDated = waves.every((wave) => wave.date);
  return waves.toSorted((a, b) => (allDated ? monthNumber(a.date!) - monthNumber(b.date!) : 0) || byName(a, b));
}
