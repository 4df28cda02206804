import type { Column } from "../../formats/table.js";
import { spellingKey } from "../labels/tidy.js";
import { APPLIES, WORLD_REGIONS } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";
import { type Meaning, meaningOf } from "./meaning.js";

/** One value that a column holds or labels. */
export interface Entry {
  value: number | string;
  /** Its value label, else the value as text. */
  text: string;
  labelled: boolean;
  /** Its position in the column's `values`; 0 if nobody gave it. */
  position: number;
  count: number;
  meaning: Meaning;
  /** The file declares it missing. */
  declared: boolean;
}

const MOST_PLACES = 300;
const LETTER_PAIR = /^(?:[A-Z]\.?){2}$/;

function entryOf(column: Column, value: number | string, position: number): Entry {
  const given = column.valueLabels.get(value)?.trim();
  const label = given && /[^\s.-]/.test(given) ? given : undefined;
  const declared = column.isMissing(value);
  let meaning: Meaning = "answer";
  if (label) meaning = meaningOf(label, value);
  else if (typeof value === "string") meaning = meaningOf(value);
  else if (!Number.isFinite(value)) meaning = "missing";
  if (declared && meaning === "answer") meaning = "missing";
  const count = position ? column.counts[position]! : 0;
  return { value, text: label ?? String(value), labelled: label !== undefined, position, count, meaning, declared };
}

/** Among the codes of places, "DK" is Denmark and "NC" North Carolina; beside "EMEA" or "ZA", "NA" is a place too. */
function keepPlaceCodes(entries: readonly Entry[]): void {
  const doubtful = entries.filter(
    ({ meaning, text, declared }) => meaning !== "answer" && !declared && LETTER_PAIR.test(text),
  );
  if (!doubtful.length || entries.length > MOST_PLACES) return;
  const codes = answersAmong(entries).filter(({ text }) => /^(?:[A-Z]\.?){2,5}$/.test(text));
  const regions = answersAmong(entries).filter(({ text }) => WORLD_REGIONS.is(keyOf(text)));
  // "GOOD", "FAIR" and "POOR" are words.
  const pairs = codes.filter(({ text }) => LETTER_PAIR.test(text));
  const isListOfCodes = pairs.length >= 2 && codes.length >= 3 && codes.length > entries.length / 2;
  const isSpeltOut = entries.some(({ text }) => /^north america/i.test(text));
  const hasRegions =
    regions.length >= Math.min(2, entries.length - 1) &&
    regions.some((region) => codes.includes(region)) &&
    !isSpeltOut;
  for (const entry of doubtful) if (entry.text === "NA" ? hasRegions : isListOfCodes) entry.meaning = "answer";
}

/** Beside "Applies a little" and "Applies fully", "Does not apply" is the end of the scale. */
function keepScaleEnd(entries: readonly Entry[]): void {
  const doubtful = entries.filter(({ meaning, declared }) => meaning === "notAsked" && !declared);
  if (!doubtful.length) return;
  const answers = answersAmong(entries);
  const worded = answers.filter(({ text }) => /\p{L}/u.test(text));
  const points = worded.filter(({ text }) => APPLIES.within(keyOf(text)));
  if (!points.length || points.length < worded.length / 2) return;
  const adjoins = ({ value }: Entry): boolean =>
    typeof value === "string" || answers.some((answer) => Math.abs(Number(answer.value) - value) === 1);
  const [end] = doubtful.filter(adjoins).sort((a, b) => b.text.length - a.text.length);
  if (end?.text.includes(" ")) end.meaning = "answer";
}

/** Every value of a column and what it means, with the labelled ones that nobody gave. */
export function entriesOf(column: Column, alsoMissing: readonly (number | string)[] = []): Entry[] {
  const entries: Entry[] = [];
  const unused = new Set(column.valueLabels.keys());
  column.values.forEach((value, position) => {
    if (value === null || value === "") return;
    unused.delete(value);
    entries.push(entryOf(column, value, position));
  });
  for (const value of unused) entries.push(entryOf(column, value, 0));
  keepPlaceCodes(entries);
  keepScaleEnd(entries);
  const missing = new Set(alsoMissing.map((value) => spellingKey(String(value))));
  for (const entry of missing.size ? entries : []) {
    if (missing.has(spellingKey(entry.text)) || missing.has(spellingKey(String(entry.value))))
      entry.meaning = "missing";
  }
  return entries;
}

/** An answer that stands in no cell. */
export function unusedEntry(value: number | string, meaning: Meaning = "answer"): Entry {
  return { value, text: String(value), labelled: false, position: 0, count: 0, meaning, declared: false };
}

export function answersAmong(entries: readonly Entry[]): Entry[] {
  return entries.filter((entry) => entry.meaning === "answer");
}

export function totalOf(counted: readonly { count: number }[]): number {
  return counted.reduce((sum, { count }) => sum + count, 0);
}

/** Has a label that says more than its number. */
export function isWorded(entry: Entry): boolean {
  return entry.labelled && Number(entry.text) !== entry.value;
}
