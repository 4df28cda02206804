export interface Unit {
  /** Only units of one measure convert into each other. Each currency is a measure of its own. */
  measure: string;
  size: number;
}

const DAY = 24 * 60;

const UNITS: [names: string, measure: string, size: number][] = [
  ["minutes?|mins?", "time", 1],
  ["hours?|hrs?|h", "time", 60],
  ["days?|nights?", "time", DAY],
  ["weeks?", "time", 7 * DAY],
  ["months?", "time", (365 / 12) * DAY],
  ["years?|yrs?", "time", 365 * DAY],
  ["decades?", "time", 3650 * DAY],
  ["kg|kgs|kilos?|kilograms?", "weight", 1],
  ["grams?", "weight", 1e-3],
  ["lbs?|pounds?", "weight", 0.453592],
  ["stone", "weight", 6.35029],
  ["cm|centimet(?:re|er)s?", "length", 1],
  ["m|met(?:re|er)s?", "length", 100],
  ["inch(?:es)?", "length", 2.54],
  ["ft|foot|feet", "length", 30.48],
  ["km|kilomet(?:re|er)s?", "length", 100_000],
  ["miles?", "length", 160_934],
  ["\\$|dollars?|usd|bucks", "dollars", 1],
  ["€|euros?|eur", "euros", 1],
  ["£|gbp|quid", "sterling", 1],
  ["¥|yen", "yen", 1],
  ["₹|rupees?", "rupees", 1],
  ["¤|shillings?|pesos?|francs?|rand|naira|kron(?:er|or)|yuan|dirhams?|ringgit|baht|zloty", "other currency", 1],
  ["mb|megabytes?", "data", 1e-3],
  ["gb|gigabytes?", "data", 1],
  ["tb|terabytes?", "data", 1e3],
  ["kbps", "speed", 1e-3],
  ["mbps|mbits?|megs?", "speed", 1],
  ["gbps|gbits?", "speed", 1e3],
  ["oclock", "clock", 1],
  ["%|percent|per cent", "share", 1],
  ["times?|x", "times", 1],
];

export const ONCE_A_WEEK = "weekend|(?:mon|tues|wednes|thurs|fri|satur|sun)day";
const PERIODS: [names: string, days: number][] = [
  ["day|daily|weekday|night|nightly", 1],
  [`week|weekly|${ONCE_A_WEEK}`, 7],
  ["fortnight|fortnightly", 14],
  ["month|monthly", 365 / 12],
  ["quarter|quarterly", 365 / 4],
  ["year|yearly|annum|annual|annually", 365],
];

const BEFORE_SUM = /\.? ?(?=\d{3}|\d+[,. ](?:\d\d,)*\d{3}|\d+(?:k| lakh)\b)/.source;
/** Codes that are words too, or have a sign of their own. */
const NO_CODE = /^(?:ALL|TOP|TRY|CUP|PEN|AMD|USD|EUR|GBP)$/;
const CODES = Intl.supportedValuesOf("currency").filter((code) => !NO_CODE.test(code));
/** "NZ$", "CAD 500", "KSh 500" and "R500". */
export const CURRENCY_CODE = new RegExp(
  `\\b(?:(?<dollar>[a-z]{1,2}\\$|(?:cad|aud|nzd|sgd|hkd)${BEFORE_SUM})|(?<currency>${CODES.join("|")}|ksh|rs|rm|rp|kr|r)${BEFORE_SUM}|(?<joined>ksh|rs|rm|rp)\\.?(?=\\d))`,
  "iu",
);

/** Patterns, for words that are separated by single spaces. */
export const UNIT = UNITS.map(([names]) => names).join("|");
export const PERIOD =
  "(?:a|an|per|each|every|/|in a|on a) (?:(?:typical|average|normal) )?(?:day|weekday|night|week|fortnight|month|quarter|year|annum)|daily|weekly|monthly|yearly|annually";

const whole = (names: string): RegExp => new RegExp(`^(?:${names})$`);
const UNIT_PATTERNS = UNITS.map(([names, measure, size]) => ({ pattern: whole(names), unit: { measure, size } }));
const PERIOD_PATTERNS = PERIODS.map(([names, days]) => ({ pattern: whole(names), days }));

/** Pounds are money, unless the words around them speak of weight. */
export function unitNamed(word: string, around = ""): Unit | undefined {
  if (word.startsWith("pound") && !/weigh|heav|light|\blos[et]/.test(around)) return unitNamed("£");
  return UNIT_PATTERNS.find(({ pattern }) => pattern.test(word))?.unit;
}

/** The days in the period that some words end with: 7 for "a week" and for "weekly". */
export function periodDays(words: string): number | undefined {
  const last = words.split(" ").at(-1)!.replace(/s$/, "");
  return PERIOD_PATTERNS.find(({ pattern }) => pattern.test(last))?.days;
}

export function isMoney(unit: Unit | undefined): boolean {
  return ["dollars", "euros", "sterling", "yen", "rupees", "other currency"].includes(unit?.measure ?? "");
}

export function daysIn(unit: Unit): number {
  return unit.size / DAY;
}
