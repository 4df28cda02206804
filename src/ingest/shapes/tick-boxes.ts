import { answersAmong, type Entry, isWorded, totalOf } from "../columns/entries.js";
import type { Source } from "../columns/source.js";
import { NO, TICKED, UNTICKED, YES } from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";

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
}

function isUnticked(entry: Entry): boolean {
  const key = keyOf(entry.text);
  return (entry.value === 0 && !isWorded(entry)) || UNTICKED.opens(key) || NO.is(key.replace(/^\d /, ""));
}

function isPlainTick({ text }: Entry): boolean {
  const key = keyOf(text).replace(/^\d /, "");
  return key === "" || key === "1" || TICKED.is(key) || YES.is(key);
}

/** `counted` is the value that the file declares to be a tick. */
export function tickBoxOf(source: Source, counted?: number | string): TickBox | undefined {
  // A tick may repeat an option such as "Don't know", which would otherwise be no answer.
  const given = source.entries.filter((entry) => entry.count > 0 && !entry.declared);
  const isLoneText = given.length === 1 && typeof given[0]!.value === "string" && given[0]!.text !== "NA";
  const answers = isLoneText ? given : answersAmong(source.entries);
  if (counted === undefined && answers.length > 4) return undefined;
  const isTick = (entry: Entry): boolean =>
    counted === undefined ? !isUnticked(entry) : String(entry.value) === String(counted);
  const [ticked, unticked] = [answers.filter(isTick), answers.filter((entry) => !isTick(entry))];
  if (counted === undefined && new Set(ticked.map(({ text }) => keyOf(text))).size > 1) return undefined;

  const [first] = ticked;
  const text = first && !isPlainTick(first) && /\p{L}/u.test(first.text) ? first.text : undefined;
  const isYesNo = unticked.some(({ text }) => NO.is(keyOf(text).replace(/^\d /, "")));
  return { source, ticked, unticked: unticked.filter(({ count }) => count > 0), isYesNo, text };
}

export function answeredIn({ ticked, unticked }: TickBox): number {
  return totalOf(ticked) + totalOf(unticked);
}
