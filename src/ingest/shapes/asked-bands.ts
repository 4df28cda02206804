import type { Band } from "../../survey/question.js";
import { keyOf } from "../words/phrases.js";
import { ABOVE, AT_LEAST, AT_MOST, BELOW, periodsIn } from "../words/scale-words.js";
import type { Option } from "./options.js";

/** A band as it is worded. */
interface Worded {
  min?: number;
  max?: number;
  /** "Under 18" and "over 60" leave out the number that they name. */
  strict?: boolean;
  /** How many of each end's unit of time a year holds. */
  periods: number[];
}

const NUMBER = /(\d{1,3}(?:[,. \u00a0\u202f']\d{3})+(?!\d)|\d+(?:[.,]\d+)?)(?: ?(k|m|million)\b)?/gi;
const BETWEEN = /[-–—_~〜]|\b(?:to|and|a|à|bis|tot|y|e|et|até|under|than|до)(?![\p{L}])|à/iu;
const LONGEST_BAND = 80;
/** The limits in "Less than $15,000 ($10,000 to less than $15,000)". */
const BRACKETED = /\d.*\((\p{Sc}[^()]+)\)$/u;

function numberOf([, digits, size]: RegExpMatchArray): number {
  const grouped = /^[1-9]\d{0,2}(?:\D\d{3})+$/.test(digits!);
  const value = Number(grouped ? digits!.replace(/\D/g, "") : digits!.replace(",", "."));
  return value * (size ? (size.toLowerCase() === "k" ? 1e3 : 1e6) : 1);
}

/** Reads "18-29", "$150,000+", "> 60", "under 3 months" or "2". */
export function bandOf(label: string): Worded | undefined {
  if (label.length > LONGEST_BAND) return undefined;
  const text = label
    .replace(/^\d{1,2}[.)] +(?=.*\d)/, "")
    .replace(/(?<=than |under |over )(?:an?|one)(?= (?:hour|day|week|month|year)$)/i, "1");
  const found = [...text.matchAll(NUMBER)];
  const [first, second] = found;
  if (!first || found.length > 2) return undefined;
  const key = keyOf(text.replace(NUMBER, " "));
  const periods = periodsIn(key);
  const value = numberOf(first);
  if (second) {
    const gap = text.slice(first.index + first[0].length, second.index);
    const max = numberOf(second);
    const min = second[2] && !first[2] && value * 1000 <= max ? value * 1000 : value;
    if (!BETWEEN.test(gap) || (max < min && periods.length < 2)) return undefined;
    return { min, max, strict: BELOW.within(keyOf(gap)), periods };
  }
  if (/<=|≤/.test(text) || AT_MOST.within(key)) return { max: value, periods };
  if (text.includes("<") || BELOW.within(key)) return { max: value, strict: true, periods };
  if (text.includes(">") && !text.includes(">=")) return { min: value, strict: true, periods };
  if (/\+|>=|≥/.test(text) || (AT_LEAST.within(key) && !ABOVE.opens(key))) return { min: value, periods };
  if (ABOVE.within(key)) return { min: value, strict: true, periods };
  return /^\P{L}*\d/u.test(text) && !key.includes(" ") ? { min: value, max: value, periods } : undefined;
}

/** Puts "3 months - 1 year" into the longest unit that the question uses. */
function inOneUnit(band: Worded, unit: number): Worded {
  const convert = (value: number | undefined, period = unit): number | undefined =>
    value === undefined ? undefined : (value * unit) / period;
  return { ...band, min: convert(band.min, band.periods[0]), max: convert(band.max, band.periods.at(-1)) };
}

function settled({ min, max, strict }: Worded, areWhole: boolean): Band {
  if (max === undefined) return { min: strict && areWhole ? min! + 1 : min };
  const top: Band = !strict ? { max } : areWhole ? { max: max - 1 } : { max, maxExcluded: true };
  return min === undefined ? top : { min, ...top };
}

function start({ min }: Band): number {
  return min ?? Number.NEGATIVE_INFINITY;
}

/** The options in rising order with their bands, if they are ranges of one number. */
export function asBands(options: readonly Option[]): Option[] | undefined {
  if (options.length > 60) return undefined;
  const read = options.map(({ label }) => bandOf(label) ?? bandOf(BRACKETED.exec(label)?.[1] ?? ""));
  const worded = read.filter((band) => band !== undefined);
  const ranges = worded.filter(({ min, max }) => min !== max);
  const areAmounts = options.every(({ label }) => /[%\p{Sc}]/u.test(label));
  if (!(ranges.length || areAmounts) || worded.length < 2 || worded.length < 0.6 * options.length) return undefined;

  const unit = Math.min(...worded.flatMap((band) => band.periods));
  const mixed = worded.some((band) => band.periods.some((period) => period !== unit));
  const converted = read.map((band) => (band && mixed ? inOneUnit(band, unit) : band));
  const areWhole = converted.every((band) => Number.isInteger(band?.min ?? 0) && Number.isInteger(band?.max ?? 0));
  const banded = options
    .flatMap((option, at) => (converted[at] ? [{ ...option, band: settled(converted[at], areWhole) }] : []))
    .sort((a, b) => start(a.band) - start(b.band) || (a.band.max ?? Infinity) - (b.band.max ?? Infinity));
  const overlap = banded.some(({ band }, at) => at > 0 && start(band) < (banded[at - 1]!.band.max ?? Infinity));
  if (overlap) return undefined;

  const rest = options.filter((_, at) => !read[at]);
  const none = rest.filter(({ label }) => /^(?:none|zero|nothing)$/i.test(label) && start(banded[0]!.band) > 0);
  const zero = none.map((option) => ({ ...option, band: { min: 0, max: 0 } }));
  // "Never" comes before "1-2 times", but after "5 years ago".
  const leads = /\b(?:times|days)\b(?!.* ago)/i.test(banded.at(-1)!.label) ? /^(?:never|none)$/i : /^none$/i;
  const others = rest.filter((option) => !none.includes(option));
  const first = others.filter(({ label }) => leads.test(label));
  return [...first, ...zero, ...banded, ...others.filter((option) => !first.includes(option))];
}
