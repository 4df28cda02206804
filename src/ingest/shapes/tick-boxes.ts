import { answersAmong, type Entry, isWorded, totalOf } from "../columns/entries.js";
import type { Source } from "../columns/source.js";
import { NO, OTHER, TICKED, UNTICKED, YES } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";
import { asksForText } from "./write-ins.js";

/** A column that could be one option of a multi-select. */
export interface TickBox {
  source: Source;
  ticked: Entry[];
  /** Empty where an unticked option is blank. */
  unticked: Entry[];
  /** Its answers are "yes" and "no", which a grid has too. */
  isYesNo: boolean;
  /** The option's wording, where a tick repeats it. */
  text?: string;
  /** A box for "other, please specify". */
  isWriteIn?: boolean;
}

function wordsOf({ text }: Entry): string {
  return keyOf(text).replace(/^\d /, "");
}

export function isUnticked(entry: Entry): boolean {
  const key = wordsOf(entry);
  return (entry.value === 0 && !isWorded(entry)) || UNTICKED.opens(key) || NO.is(key);
}

export function isPlainTick(entry: Entry): boolean {
  const key = wordsOf(entry);
  return key === "" || key === "1" || TICKED.is(key) || YES.is(key);
}

/** `counted` is the value that the file declares to be a tick. */
export function tickBoxOf(source: Source, counted?: number | string): TickBox | undefined {
  // A tick may repeat an option such as "Don't know", which would otherwise be no answer.
  const given = source.entries.filter((entry) => entry.count > 0 && !entry.declared);
  const holdsText = given.some(
    (entry) => typeof entry.value === "string" && !entry.labelled && !isPlainTick(entry) && !isUnticked(entry),
  );
  const repeatsHeading = given.length === 1 && keyOf(source.item ?? source.label).endsWith(keyOf(given[0]!.text));
  if (counted === undefined && holdsText && !repeatsHeading) {
    // Whoever wrote in the box beside a list gave an answer, though their words are not kept.
    if (OTHER.opens(keyOf(source.item ?? "")))
      return { source, ticked: answersAmong(given), unticked: [], isYesNo: false, isWriteIn: true };
    if (totalOf(given) < 2 || (asksForText(source) && !OTHER.opens(wordsOf(given[0]!)) && totalOf(given) < 5))
      return undefined;
  }
  const isLoneText = given.length === 1 && typeof given[0]!.value === "string" && given[0]!.text !== "NA";
  const substantive = answersAmong(source.entries);
  const ticksDontKnow = substantive.length === 1 && UNTICKED.opens(wordsOf(substantive[0]!));
  const answers = isLoneText
    ? given
    : ticksDontKnow
      ? source.entries.filter(({ value, meaning }) => meaning === "answer" || value === 1)
      : substantive;
  if (counted === undefined && answers.length > 4) return undefined;
  const isTick = (entry: Entry): boolean =>
    counted === undefined ? !isUnticked(entry) : String(entry.value) === String(counted);
  const [ticked, unticked] = [answers.filter(isTick), answers.filter((entry) => !isTick(entry))];
  if (counted === undefined && new Set(ticked.map(({ text }) => keyOf(text))).size > 1) return undefined;

  const [first] = ticked;
  const isStrayNumber = first !== undefined && !first.labelled && typeof first.value === "number" && first.value !== 1;
  // Some platforms write a tick as the option's number, under a heading that names the option.
  if (counted === undefined && isStrayNumber && (!source.column.item || unticked.length || !/^\d\d?$/.test(first.text)))
    return undefined;
  const text = first && !isPlainTick(first) && /\p{L}/u.test(first.text) ? first.text : undefined;
  const isYesNo = unticked.map(wordsOf).some(NO.is);
  return { source, ticked, unticked: unticked.filter(({ count }) => count > 0), isYesNo, text };
}

export function answeredIn({ ticked, unticked }: TickBox): number {
  return totalOf(ticked) + totalOf(unticked);
}
