import {
  BODY_WEIGHT,
  CONTACT,
  COORDINATES,
  DOER,
  FIELDWORK,
  FILLER,
  IDENTIFIER,
  NAME_OF,
  NAMED_THINGS,
  NOT_FIELDWORK,
  OWN_NAME,
  PEOPLE,
  ROW_NUMBER,
  SOMEONE_ELSE,
  TIMESTAMP,
  WEIGHT,
} from "../words/column-words.js";
import { NO, TICKED, UNTICKED, YES } from "../words/non-answers.js";
import { keyOf, type Phrases } from "../words/phrases.js";
import { type Entry, totalOf } from "./entries.js";
import { opensWithName } from "./given-names.js";
import type { Heading, Source } from "./source.js";
import { Reason } from "./value-forms.js";

/** In words. A longer heading is a question that merely mentions a date or a name. */
const LONGEST_TITLE = 6;
const GIVERS_OF_A_THING = 10;

export function isYesOrNo({ text }: Entry): boolean {
  const key = keyOf(text);
  return key === "0" || key === "1" || [YES, NO, TICKED, UNTICKED].some((words) => words.is(key));
}

/** Sampling weights are near 1 or have many decimals; body weights are neither. */
function areWeights({ labelKey, nameKey, item }: Heading, bare: readonly Entry[]): boolean {
  const isCalledOne =
    [labelKey, nameKey].some(WEIGHT.within) || /^(?:wt|wgt|weight)|(?:wt|wgt|wght|weight)(?: \d+)?$/.test(nameKey);
  if (!isCalledOne || item || BODY_WEIGHT.within(labelKey)) return false;
  if (!bare.every(({ value }) => typeof value === "number" && value >= 0)) return false;
  const fine = bare.filter(({ value, text }) => /\.\d{3}|e-/.test(text) || (Number(value) < 10 && text.includes(".")));
  return fine.length > bare.length / 2 || bare.every(({ value }) => value === 1);
}

function asksFor(details: Phrases, key: string): boolean {
  return details.is(key) || details.is(FILLER.strip(key).replace(/ \d+$/, ""));
}

/** Many people give each of a few names, and neither those nor the heading suggest a person. */
function namesThings(key: string, bare: readonly Entry[]): boolean {
  const whose = key.replace(/^(?:what is the )?names? of (?:your )?|^what is your /, "");
  if (PEOPLE.within(whose) || SOMEONE_ELSE.within(whose) || DOER.test(whose) || whose.includes("surname")) return false;
  return totalOf(bare) >= GIVERS_OF_A_THING * bare.length && bare.filter(opensWithName).length < bare.length / 4;
}

function asksForName(key: string, bare: readonly Entry[]): boolean {
  // "Are you changing your surname?" and "How old is [partner name]?" ask for none.
  const asksOther = /^(?:are you|will you|did you|how old)\b/.test(key) && bare.length < totalOf(bare) / 5;
  const namesOne =
    !asksOther && NAME_OF.test(key) && key.split(" ").length <= 2 * LONGEST_TITLE && !NAMED_THINGS.within(key);
  return asksFor(OWN_NAME, key) || (namesOne && !namesThings(key, bare));
}

/** "Morning" under "Start time" and "Android" under "Your phone" are answers: times and contact details hold digits or an "@". */
function areListedWords(bare: readonly Entry[]): boolean {
  return bare.length <= 11 && totalOf(bare) >= 5 * bare.length && bare.every(({ text }) => !/[\d@]/.test(text));
}

/** What a heading gives away of its column, where the values bear it out. */
export function reasonByHeading(source: Source, bare: readonly Entry[]): Reason | undefined {
  const { labelKey, nameKey, item } = source;
  const keys = item ? [keyOf(item)] : [labelKey, nameKey];
  const titles = keys.filter((key) => key.split(" ").length <= LONGEST_TITLE && !NOT_FIELDWORK.within(key));
  const allDifferent = bare.length >= 0.95 * totalOf(bare);
  if (titles.some(TIMESTAMP.within) && !areListedWords(bare)) return Reason.date;
  if (titles.some(IDENTIFIER.within) && (allDifferent || bare.length > 60 || titles.some(FIELDWORK.within)))
    return Reason.id;
  if (keys.some(ROW_NUMBER.is) && allDifferent) return Reason.id;
  if (areWeights(source, bare)) return Reason.weight;

  // "Email" and "Telephone" are also channels that people rate or tick.
  const isRating = bare.every(({ value }) => Number.isInteger(value) && Math.abs(Number(value)) <= 10);
  const isGridItem = item !== undefined && bare.length <= 11 && totalOf(bare) >= 2 * bare.length;
  if (isRating || isGridItem || bare.every(isYesOrNo)) return undefined;
  if (keys.some((key) => asksForName(key, bare) || (asksFor(CONTACT, key) && !areListedWords(bare))))
    return Reason.personal;
  return titles.some(COORDINATES.within) && bare.some(({ text }) => /\.\d/.test(text)) ? Reason.coordinates : undefined;
}
