import type { Answer, Band } from "../../survey/question.js";
import { answersAmong, type Entry, isWorded, totalOf } from "../columns/entries.js";
import { isReservedCode } from "../columns/meaning.js";
import type { Source } from "../columns/source.js";
import { AGE, HOW_MANY, MONEY } from "../words/column-words.js";
import { keyOf } from "../words/phrases.js";
import { AT_LEAST, BELOW, periodsIn } from "../words/scale-words.js";
import { bandOf } from "./asked-bands.js";
import { bandLabel, displayBands, widened } from "./display-bands.js";
import { inFileOrder, type Option, optionsOf } from "./options.js";
import { arePoints, isCodeList } from "./scale.js";
import type { Shaped } from "./shaped.js";
import { oneOf } from "./single.js";

const LEAST_NUMERIC_SHARE = 0.9;
/** A shorter list of wordings such as "1", "2", "3 or more" is a list of bands. */
const LONGEST_LIST = 15;
/** Rarer text among numbers is a slip, and counts as no answer. */
const LEAST_COUNT_OF_TEXT = 5;
const AGE_LIMIT = /\b(?:under|below|over|above) (?:the )?age\b|\bage \d+ (?:\d|to|or|and)|\d years of age\b/;

function isNumeric(entry: Entry): boolean {
  return typeof entry.value === "number";
}

/** "5+", "eight or more". */
function isOpenEnded({ text }: Entry): boolean {
  return text.endsWith("+") || AT_LEAST.within(keyOf(text));
}

/** The number that "25 years", "$1,200", "89 or older" or "Less than 1 year" stands for. */
function numberNamedBy(text: string): number | undefined {
  if (/^(?:none|zero)$/i.test(text)) return 0;
  if (/^-\d+(?:\.\d+)?$/.test(text)) return Number(text);
  const band = /^\d+(?:,\d\d?)+$/.test(text) ? undefined : bandOf(text);
  if (!band || (band.min !== undefined && band.max !== undefined && band.min !== band.max)) return undefined;
  const step = band.strict ? 1 : 0;
  return band.min === undefined ? band.max! - step : band.min + step;
}

/** "Age at marriage" does, and "Children under age 5" only mentions one. */
function asksForAge(labelKey: string): boolean {
  return AGE.within(labelKey) && !HOW_MANY.within(labelKey) && !AGE_LIMIT.test(labelKey);
}

/** Reads the numbers that are written as text or as labels. A label outranks its code, which may merely count them. */
function withNumbersRead({ entries, role, labelKey }: Source): Entry[] {
  const answers = answersAmong(entries);
  const isWhollyLabelled = answers.every(({ labelled }) => labelled);
  const areTypedAges = role === "age" && answers.filter(({ text }) => /^\d+$/.test(text)).length > LONGEST_LIST / 2;
  const areAllNumbers =
    areTypedAges || answers.length > LONGEST_LIST || answers.every(({ text }) => /^\d+$/.test(text));
  const areAges = asksForAge(labelKey);
  return answers.map((entry) => {
    // Whoever has no youngest child does not have one aged 0.
    if (areAges && /^none$/i.test(entry.text)) return entry;
    const named = entry.labelled || !isNumeric(entry) ? numberNamedBy(entry.text) : undefined;
    // "None" is zero on whatever code it stands.
    const isOwnNumber = named === entry.value || (named === 0 && isReservedCode(Number(entry.value)));
    const isRead = named !== undefined && (areAllNumbers || (isOwnNumber && !isWhollyLabelled));
    return isRead ? { ...entry, value: named, labelled: false } : entry;
  });
}

function isNumber(source: Source, answers: readonly Entry[]): boolean {
  const { override, known, role, isAmount } = source;
  const numeric = answers.filter(isNumeric);
  if (override.type) return override.type === "number";
  if (totalOf(numeric) < LEAST_NUMERIC_SHARE * totalOf(answers) || role === "gender") return false;
  if (answers.length <= LONGEST_LIST && answers.some((entry) => !isNumeric(entry) && /\d/.test(entry.text)))
    return false;
  const anchors = numeric.filter(isWorded);
  const plain = numeric.filter((entry) => entry.count > 0 && !isWorded(entry));
  if (plain.length <= anchors.length) return false;
  if (known?.type === "number") return true;
  const values = plain.map(({ value }) => Number(value));
  if (!arePoints(values)) return !isCodeList(source) || values.length > 300 || !values.every(Number.isInteger);
  const isYesNo = values.every((value) => value === 0 || value === 1);

  return (
    !known &&
    !isYesNo &&
    anchors.length < 2 &&
    !anchors.some(({ text }) => /\d/.test(text)) &&
    (isAmount || plain.some(isOpenEnded))
  );
}

/** "Never worked" on 995: an answer, but no number. */
function standsApart(entry: Entry, highest: number): boolean {
  if (typeof entry.value !== "number") return entry.count >= LEAST_COUNT_OF_TEXT;
  const isCode = isReservedCode(entry.value) || /^(\d)\1{2,}$/.test(String(entry.value));
  return isWorded(entry) && (entry.value < 0 || (entry.value > highest && (isCode || entry.value > 1.5 * highest)));
}

/** "It depends" on 0 is no number, nor is "Never too old" an age. Where the top is worded too, they are a scale's ends. */
function wordedZero({ labelKey }: Source, answers: readonly Entry[]): Entry | undefined {
  const worded = answers.filter(isWorded);
  const zero = worded.find(({ value }) => value === 0);
  if (!zero || worded.some(({ value }) => value === 10 || value === 100)) return undefined;
  const key = keyOf(zero.text);
  const isNoAge = asksForAge(labelKey) && !/\d|\b(?:birth|born)\b/.test(key) && !BELOW.within(key);
  return isNoAge || /\bdepends\b/.test(key) ? zero : undefined;
}

function isYear({ value }: Entry): boolean {
  return Number.isInteger(value) && Number(value) >= 1880 && Number(value) <= 2100;
}

/** Among years, 0 means "never". */
function holdsYears({ labelKey }: Source, answers: readonly Entry[]): boolean {
  const share = totalOf(answers.filter(isYear)) / totalOf(answers);
  const years = answers.filter((entry) => entry.count > 0 && isYear(entry));
  const onlyNeverBesides =
    years.length > 2 && answers.every((entry) => isYear(entry) || entry.value === 0 || isWorded(entry));
  return (
    share === 1 || (share > 0.5 && periodsIn(labelKey).includes(1)) || (onlyNeverBesides && !MONEY.within(labelKey))
  );
}

/** The last band that starts at or below the value, so that a fraction between whole bands has a place. */
function bandFor(bands: readonly Band[], value: number): number {
  return Math.max(
    0,
    bands.findLastIndex(({ min }) => min === undefined || min <= value),
  );
}

/** A question with exact values, shown in bands; nothing if the column is not one. */
export function numberOf(source: Source): Shaped | undefined {
  const answers = withNumbersRead(source);
  if (!isNumber(source, answers)) return undefined;
  const highest = answers.reduce(
    (most, entry) => (isNumeric(entry) && !isWorded(entry) ? Math.max(most, Number(entry.value)) : most),
    0,
  );
  const areYears = holdsYears(source, answers);
  const isApart = (entry: Entry): boolean =>
    areYears && isNumeric(entry) ? !isYear(entry) : standsApart(entry, highest || Number.POSITIVE_INFINITY);
  const zero = wordedZero(source, answers);
  const apart = new Set(answers.filter((entry) => entry === zero || isApart(entry)));
  const numbers = answers
    .filter((entry): entry is Entry & { value: number } => isNumeric(entry) && entry.count > 0 && !apart.has(entry))
    .sort((a, b) => a.value - b.value);
  if (!numbers.length) return undefined;

  const earlier: Answer[] = source.known?.type === "number" ? source.known.answers.filter(({ band }) => band) : [];
  const bands = widened(
    earlier.length ? earlier.map(({ band }) => band!) : displayBands(numbers, source.role),
    numbers,
  );
  if (!earlier.length && isOpenEnded(numbers.at(-1)!)) bands.push({ min: bands.pop()!.min });
  const unit = source.role === "age" ? "age" : areYears ? "year" : undefined;
  const options = bands.map((band): Option & { gathers: Entry[] } => {
    const label = earlier.find((answer) => answer.band === band)?.label ?? bandLabel(band, unit);
    return { label, band, entries: [], gathers: [], count: 0 };
  });
  for (const entry of numbers) options[bandFor(bands, entry.value)]!.gathers.push(entry);

  const shaped = oneOf(source, "number", [...options, ...inFileOrder(optionsOf([...apart]))]);
  shaped.question.labelled = true;
  return shaped;
}
