import type { Role } from "../../survey/question.js";
import { answersAmong, type Entry, isWorded, totalOf } from "./entries.js";
import { isReservedCode } from "./meaning.js";

const OLDEST_AGE = 115;
const EARLIEST_BIRTH_YEAR = 1880;
const NEGATIVE_CODE = /^-(?:[1-9]|9+[6-9]|7{2,}|8{2,}|6{2,})$/;

type Numeric = Entry & { value: number };

function highest(entries: readonly Numeric[]): number {
  return entries.reduce((most, { value }) => Math.max(most, value), Number.NEGATIVE_INFINITY);
}

/** A few negative codes below numbers that are otherwise never negative. A scale from -3 to 3 is not that. */
function negativeCodes(numbers: readonly Numeric[]): Numeric[] {
  const negatives = numbers.filter(({ value }) => value < 0);
  const values = new Set(numbers.map(({ value }) => value));
  const top = highest(numbers);
  const mirrored = values.has(-1) && (values.has(-top) || (values.has(0) && values.has(-2) && values.has(-3)));
  if (mirrored || top < 0 || !negatives.every(({ value }) => NEGATIVE_CODE.test(String(value)))) return [];
  return negatives;
}

/** Reserved codes that lie far above every other value. */
function highCodes(numbers: readonly Numeric[], isAmount: boolean): Numeric[] {
  const top = highest(numbers.filter(({ value }) => !isReservedCode(value)));
  const far = numbers.filter(({ value }) => isReservedCode(value) && value > top * 1.5 && top > 0);
  const has = (code: number): boolean => numbers.some(({ value }) => value === code);
  // A 7 without a 9 may be the top of a scale whose 6 nobody chose.
  const firstCode = has(9) ? 7 : 8;
  const points = numbers.filter(({ value }) => value < firstCode);
  const beyond = numbers.filter(({ value }) => value >= firstCode && !far.some((code) => code.value === value));
  const isShortScale = !isAmount && highest(points) <= 5 && totalOf(points) > 2 * totalOf(beyond);
  return isShortScale && beyond.every(({ value }) => [7, 8, 9].includes(value)) ? [...far, ...beyond] : far;
}

/** 99 is an age only where the ages just below it are as common. */
function impossibleAges(numbers: readonly Numeric[]): Numeric[] {
  const nineties = numbers.filter(({ value }) => value >= 93 && value <= 96);
  const usual = nineties.length ? totalOf(nineties) : 0;
  const isCode = ({ value, count }: Numeric): boolean =>
    value === 99 ? count > usual / 4 : (value === 97 || value === 98) && count > usual + 1;
  return numbers.filter((entry) => entry.value > OLDEST_AGE || isCode(entry));
}

/** An age of 329 was mistyped, where 999 is a code. */
function isSlip(age: number): boolean {
  return age > OLDEST_AGE && !(age < 10_000 && isReservedCode(age));
}

/** Marks the unlabelled numbers that stand for no answer: 999 in an age, -99 in a rating. */
export function markStrayCodes(entries: readonly Entry[], role: Role | undefined, isAmount: boolean): void {
  const numbers = answersAmong(entries).filter((entry): entry is Numeric => typeof entry.value === "number");
  const mark = (strays: readonly Numeric[], meaning: Entry["meaning"]): void => {
    for (const stray of strays) if (!isWorded(stray)) stray.meaning = meaning;
  };
  const unworded = numbers.filter((entry) => !isWorded(entry));
  if (role === "age" && highest(unworded) > 12) {
    mark(impossibleAges(numbers), "dontKnow");
    mark(
      numbers.filter(({ value }) => value <= 0 || isSlip(value)),
      "missing",
    );
  } else if (role === "birthYear" && highest(unworded) > EARLIEST_BIRTH_YEAR) {
    mark(
      numbers.filter(({ value }) => value < EARLIEST_BIRTH_YEAR || isReservedCode(value)),
      "dontKnow",
    );
    mark(
      numbers.filter(({ value }) => value <= 0),
      "missing",
    );
  } else {
    mark(highCodes(numbers, isAmount), "dontKnow");
    mark(negativeCodes(numbers), "missing");
  }
}
