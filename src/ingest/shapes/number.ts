import type { Answer, Band } from "../../survey/question.js";
import { answersAmong, type Entry, isWorded, totalOf } from "../columns/entries.js";
import { isReservedCode } from "../columns/meaning.js";
import type { Source } from "../columns/source.js";
import { bandOf } from "./asked-bands.js";
import { bandLabel, displayBands, widened } from "./display-bands.js";
import { inFileOrder, type Option, optionsOf } from "./options.js";
import { arePoints } from "./scale.js";
import type { Shaped } from "./shaped.js";
import { oneOf } from "./single.js";

/** A few cells of text among numbers are slips, and count as no answer. */
const LEAST_NUMERIC_SHARE = 0.9;

function isNumeric(entry: Entry): boolean {
  return typeof entry.value === "number";
}

/** "89 or older" on 89, or "None" on 0. */
function namesItsNumber({ text, value }: Entry): boolean {
  const band = bandOf(text);
  return (
    band !== undefined &&
    (band.min ?? band.max) === value &&
    (band.min === undefined || band.max === undefined || band.min === band.max)
  );
}

function isNumber(source: Source, answers: readonly Entry[]): boolean {
  const { override, known, role, isAmount } = source;
  const numeric = answers.filter(isNumeric);
  if (override.type) return override.type === "number" && numeric.length > 0;
  if (!numeric.length || totalOf(numeric) < LEAST_NUMERIC_SHARE * totalOf(answers)) return false;
  const given = numeric.filter(({ count }) => count > 0);
  const anchors = numeric.filter((entry) => isWorded(entry) && !namesItsNumber(entry));
  const plain = given.filter((entry) => !isWorded(entry) || namesItsNumber(entry));
  if (plain.length <= anchors.length || role === "gender") return false;
  if (role === "age" || role === "birthYear" || known?.type === "number") return true;
  const values = plain.map(({ value }) => Number(value));
  if (!arePoints(values)) return true;
  const isYesNo = values.every((value) => value === 0 || value === 1);
  const isOpenEnded = plain.some((entry) => isWorded(entry) && /\+|more|plus/i.test(entry.text));
  return !known && !isYesNo && anchors.length < 2 && (isAmount || isOpenEnded);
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
  const answers = answersAmong(source.entries);
  if (!isNumber(source, answers)) return undefined;
  const isApart = (entry: Entry): boolean =>
    isWorded(entry) &&
    !namesItsNumber(entry) &&
    (Number(entry.value) < 0 || isReservedCode(Number(entry.value)) || /^(\d)\1\1+$|^99\d+$/.test(`${entry.value}`));
  const numeric = answers.filter(isNumeric);
  const numbers = numeric
    .filter((entry) => entry.count > 0 && !isApart(entry))
    .sort((a, b) => Number(a.value) - Number(b.value));
  if (!numbers.length) return undefined;

  const counted = numbers.map(({ value, count }) => ({ value: Number(value), count }));
  const earlier: Answer[] = source.known?.type === "number" ? source.known.answers.filter(({ band }) => band) : [];
  const bands = widened(
    earlier.length ? earlier.map(({ band }) => band!) : displayBands(counted, source.role),
    counted,
  );
  const options = bands.map((band): Option & { gathers: Entry[] } => {
    const label = earlier.find((answer) => answer.band === band)?.label ?? bandLabel(band, source.role);
    return { label, band, entries: [], gathers: [], count: 0 };
  });
  for (const entry of numbers) options[bandFor(bands, Number(entry.value))]!.gathers.push(entry);

  const shaped = oneOf(source, "number", [...options, ...inFileOrder(optionsOf(numeric.filter(isApart)))]);
  shaped.question.labelled = true;
  return shaped;
}
