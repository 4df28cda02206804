import type { Column } from "../../formats/table.js";
import {
  COORDINATES,
  FIELDWORK,
  FIELDWORK_HEADING,
  FILLER,
  IDENTIFIER,
  NOT_FIELDWORK,
  PERSONAL,
  ROW_NUMBER,
  TIMESTAMP,
  WEIGHT,
} from "../words/column-words.js";
import { NO, TICKED, UNTICKED, YES } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";
import { answersAmong, type Entry, isWorded, totalOf } from "./entries.js";
import type { Heading, Source } from "./source.js";

export const ID = "an id";
export const FREE_TEXT = "free text";
const PERSONAL_DETAILS = "names or contact details";
const DATE = "a date or time";
const POSITION = "coordinates";

const PATTERNS: [RegExp, string][] = [
  [/[^\s@]@[^\s@]+\.\p{L}{2}/u, PERSONAL_DETAILS],
  [/^(?:\d{1,3}\.){3}[\d*x]{1,3}$|^(?:[\da-f]{0,4}:){3,7}[\da-f]{0,4}$/i, PERSONAL_DETAILS],
  [
    /^\d{4}[-/.]\d\d?[-/.]\d\d?\b|^\d\d?[-/.](?:\d\d?|\p{L}{3})[-/.]\d{2,4}\b|^\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?$/iu,
    DATE,
  ],
  [/^-?\d{1,3}\.\d{3,}[,; ]+-?\d{1,3}\.\d{3,}/, POSITION],
  [/^(?:\+|\(?0)\d[\d ().-]{6,}\d$|^\(?\d{3}[ ).-]+\d{3}[ .-]\d{4}$/, PERSONAL_DETAILS],
  [/^[\da-f]{8}-[\da-f]{4}-[\da-f-]{23}$|^[\da-f]{24,}$/i, ID],
  [/^https?:\/\//i, FREE_TEXT],
];
const VALUES_TRIED = 200;
const LONGEST_TRIED = 200;

/** Whether one cell, by its form alone, could identify someone. */
export function looksPersonal(text: string): boolean {
  return PATTERNS.some(([pattern, reason]) => reason !== DATE && pattern.test(text.slice(0, LONGEST_TRIED)));
}

function byForm(bare: readonly Entry[]): string | undefined {
  const tried = bare.slice(0, VALUES_TRIED).map(({ text }) => text.slice(0, LONGEST_TRIED));
  return PATTERNS.find(([pattern]) => tried.filter((text) => pattern.test(text)).length > tried.length / 2)?.[1];
}

function isYesOrNo({ text }: Entry): boolean {
  const key = keyOf(text);
  return key === "0" || key === "1" || [YES, NO, TICKED, UNTICKED].some((words) => words.is(key));
}

function isNumber({ value }: Entry): boolean {
  return typeof value === "number";
}

/** Sampling weights are positive and fractional; body weights are whole or to a decimal place, and far above 1. */
function areWeights(bare: readonly Entry[]): boolean {
  if (!bare.every((entry) => isNumber(entry) && Number(entry.value) >= 0)) return false;
  const fine = bare.filter(({ text }) => /\.\d{3}|e-/.test(text));
  return (
    fine.length > bare.length / 2 ||
    bare.every(({ value }) => Number(value) < 1.5 || (/\./.test(`${value}`) && Number(value) < 10))
  );
}

function byHeading(source: Source, bare: readonly Entry[]): string | undefined {
  const { labelKey, nameKey, item } = source;
  const keys = item ? [keyOf(item)] : [labelKey, nameKey];
  const brief = keys.filter((key) => key.split(" ").length <= 6 && !NOT_FIELDWORK.within(key));
  const isRating = bare.every(({ value }) => Number.isInteger(value) && Math.abs(Number(value)) <= 10);
  const repeatsItem = bare.length === 1 && keyOf(bare[0]!.text) === keys[0];
  const allDifferent = bare.length >= 0.95 * totalOf(bare);

  if (brief.some(TIMESTAMP.within)) return DATE;
  if (brief.some(IDENTIFIER.within) && (allDifferent || bare.length > 30)) return ID;
  if (keys.some(ROW_NUMBER.is) && allDifferent) return ID;
  if ((keys.some(WEIGHT.within) || /(?:wt|wgt|wght|weight)\d*$/.test(nameKey)) && !item && areWeights(bare)) {
    if (!/\b(?:kg|kilos?|kilograms|lbs?|pounds|body|birth|you|your)\b/.test(labelKey) && !(isRating && bare.length > 1))
      return "a weight";
  }
  if (isRating || repeatsItem || bare.every(isYesOrNo)) return undefined;
  if (keys.some((key) => PERSONAL.is(key) || PERSONAL.is(FILLER.strip(key).replace(/ \d+$/, ""))))
    return PERSONAL_DETAILS;
  if (brief.some(COORDINATES.within) && bare.some(({ text }) => /\.\d/.test(text))) return POSITION;
  return undefined;
}

/** Long whole numbers that hardly repeat are ids, phone numbers or times; amounts repeat, being round. */
function areSerials({ isAmount }: Source, bare: readonly Entry[]): boolean {
  if (isAmount || bare.length < 0.98 * totalOf(bare) || !bare.every(({ value }) => Number.isInteger(value)))
    return false;
  const countsUp =
    bare.length >= 20 && bare.every(({ value }, at) => at === 0 || Number(value) > Number(bare[at - 1]!.value));
  return countsUp || bare.every(({ value }) => Number(value) >= 1e8);
}

/** Why the file's own word on a column rules it out. */
export function declaredUnfit(column: Column, { labelKey, nameKey }: Heading): string | undefined {
  if (column.values.length < 2) return "no valid value";
  if (column.declared === "date") return DATE;
  if (column.declared === "freeText") return FREE_TEXT;
  if (column.declared !== "bookkeeping") return undefined;
  const isUnique = column.counts.every((count) => count <= 1);
  return isUnique && [labelKey, nameKey].some(IDENTIFIER.within) ? ID : "the survey platform's bookkeeping";
}

/** Why a column must not become a question, going by its heading and the form of its values. */
export function whyNeverServed(source: Source): string | undefined {
  const given = source.entries.filter(({ count }) => count > 0);
  const answers = answersAmong(given);
  if (!answers.length && !given.some(({ meaning, declared }) => meaning === "dontKnow" && !declared))
    return "no valid value";
  const bare = answers.filter((entry) => !isWorded(entry));
  if (bare.length <= answers.length / 2) return undefined;
  return (
    byForm(bare) ?? (source.role ? undefined : (byHeading(source, bare) ?? (areSerials(source, bare) ? ID : undefined)))
  );
}

/** About the interview rather than the respondent. */
export function isFieldwork({ labelKey, role }: Source): boolean {
  if (role || NOT_FIELDWORK.within(labelKey)) return false;
  return FIELDWORK.within(labelKey) || FIELDWORK_HEADING.is(FILLER.strip(labelKey));
}
