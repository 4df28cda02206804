import type { Band, Role } from "../../survey/question.js";
import { totalOf } from "../columns/entries.js";

/** Distinct values in rising order. */
type Counted = readonly { value: number; count: number }[];

const AGE_CUTS = [18, 25, 35, 45, 55, 65];
const FEWEST_OF_AN_AGE = 30;
const LARGEST_SMALL_COUNT = 10;
const BANDS_AIMED_AT = 6;
/** So few values, each given so often, were offered as a list. */
export const MOST_SHOWN_SINGLY = 12;
const OFTEN = 10;

function quantile(numbers: Counted, share: number): number {
  let toGo = share * totalOf(numbers);
  for (const { value, count } of numbers) {
    toGo -= count;
    if (toGo <= 0) return value;
  }
  return numbers.at(-1)!.value;
}

/** The nearest of 1, 2, 5, 10, 20 and so on. */
function roundSize(size: number): number {
  const power = 10 ** Math.floor(Math.log10(size));
  const steps = [1, 2, 5, 10].map((step) => step * power);
  return steps.reduce((best, step) =>
    Math.abs(Math.log(step / size)) < Math.abs(Math.log(best / size)) ? step : best,
  );
}

/** Even steps over the bulk of the values, or growing ones where a long tail would leave most in the first band. */
function cutsFor(numbers: Counted, areWhole: boolean): number[] {
  const [low, middle, high] = [0.05, 0.5, 0.95].map((share) => quantile(numbers, share)) as [number, number, number];
  if (low >= 0 && high > 6 * middle) {
    const positive = numbers.filter(({ value }) => value > 0);
    const cuts = [0.15, 0.35, 0.55, 0.75, 0.92].map((share) => roundSize(quantile(positive, share)));
    return [...new Set(cuts)];
  }
  const spread = high - low || numbers.at(-1)!.value - numbers[0]!.value || 1;
  const step = Math.max(roundSize(spread / BANDS_AIMED_AT), areWhole ? 1 : 0);
  const first = Math.floor(low / step) + 1;
  const count = Math.max(1, Math.floor(high / step) - first + 1);
  return Array.from({ length: count }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}

function upTo(cut: number, areWhole: boolean): Band {
  return areWhole ? { max: cut - 1 } : { max: cut, maxExcluded: true };
}

function between(cuts: readonly number[], areWhole: boolean): Band[] {
  const inner = cuts.slice(1).map((cut, at) => ({ min: cuts[at]!, ...upTo(cut, areWhole) }));
  return [upTo(cuts[0]!, areWhole), ...inner, { min: cuts.at(-1)! }];
}

/** Pupils, whom the usual bands would hardly part. */
function areOfAnAge(numbers: Counted): boolean {
  return totalOf(numbers) >= FEWEST_OF_AN_AGE && quantile(numbers, 0.9) < AGE_CUTS[0]! + 3;
}

/** Round bands with open ends; the usual ones for ages, and single values for small counts. */
export function displayBands(numbers: Counted, role?: Role): Band[] {
  if (role === "age" && !areOfAnAge(numbers)) return between(AGE_CUTS, true);
  const areWhole = numbers.every(({ value }) => Number.isInteger(value));
  const [least, most] = [numbers[0]!.value, numbers.at(-1)!.value];
  if (areWhole && least >= 0 && quantile(numbers, 0.95) <= LARGEST_SMALL_COUNT) {
    const top = most <= LARGEST_SMALL_COUNT ? most : Math.min(quantile(numbers, 0.98), LARGEST_SMALL_COUNT - 1);
    return Array.from({ length: top - least + 1 }, (_, at) => ({ min: least + at, max: least + at }));
  }
  if (
    areWhole &&
    role !== "birthYear" &&
    numbers.length <= MOST_SHOWN_SINGLY &&
    numbers.every(({ count }) => count >= OFTEN)
  )
    return numbers.map(({ value }) => ({ min: value, max: value }));
  const [lowest, ...others] = between(cutsFor(numbers, areWhole), areWhole) as [Band, ...Band[]];
  return [lowest.max === least && areWhole ? { min: least, max: least } : lowest, ...others];
}

/** Adds a band at either end if values lie beyond it. */
export function widened(bands: readonly Band[], numbers: Counted): Band[] {
  const [{ min }, { max }] = [bands[0]!, bands.at(-1)!];
  const below = min !== undefined && numbers[0]!.value < min ? [upTo(min, true)] : [];
  const above = max !== undefined && numbers.at(-1)!.value >= max + 1 ? [{ min: max + 1 }] : [];
  return [...below, ...bands, ...above];
}

export function bandLabel({ min, max, maxExcluded }: Band, unit?: "age" | "year"): string {
  const isYear = unit === "year";

  const shown = (end: number): string =>
    end.toLocaleString("en-US", { useGrouping: !isYear, maximumFractionDigits: 10 });
  if (max === undefined) return `${shown(min!)} or ${unit === "age" ? "over" : isYear ? "later" : "more"}`;

  if (min === undefined) return `${isYear ? "Before" : "Under"} ${shown(maxExcluded ? max : max + 1)}`;
  return min === max ? shown(min) : `${shown(min)} to ${maxExcluded ? "under " : ""}${shown(max)}`;
}
