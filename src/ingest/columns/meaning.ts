import { tidy } from "../labels/tidy.js";
import {
  DONT_KNOW,
  DONT_KNOW_PADDING,
  MISSING,
  MISSING_IF_NEGATIVE,
  MISSING_IF_SET_APART,
  MISSING_UNLESS_LISTED,
  NOT_ASKED,
  WHOLE_SAMPLE,
} from "../words/non-answers.js";
import { keyOf } from "../words/phrases.js";

/** `notAsked` and `missing` are both out of the base, but only the first was routed past. */
export type Meaning = "answer" | "dontKnow" | "notAsked" | "missing";

const LONGEST_NON_ANSWER = 160;
const OWN_CODE = /^[([]?-?\d+(?:[.:)\]=]? +(?:[-–=] )?|[.:=](?=\p{L}))|: ?\(-?\d+\)$/u;
const PART_BREAK = /[/,;:(]| [-–] | or | ou /i;
/** "DK - Denmark", "NA (North America)". */
const PLACE_AFTER_CODE = /^[A-Z]{2}(?: [-–] | \()\p{Lu}/u;
const NO_CONTENT = /^(?:[.?]|-{1,3}|#(?:NULL!|N\/A|VALUE!|REF!|DIV\/0!))$/;

/** 98, 99, 777, 9998 and the like, which questionnaires keep for what is not an answer. */
export function isReservedCode(value: number): boolean {
  return /^(?:9+[6-9]|7{2,}|8{2,}|6{3,})$/.test(String(value));
}

function meaningOfPart(key: string): Meaning {
  if (DONT_KNOW.is(key) || (DONT_KNOW.within(key) && !DONT_KNOW_PADDING.strip(DONT_KNOW.strip(key)))) {
    // "I don't want to" and "Declined" can be answers; "I don't want to say" cannot.
    return /(?:want|wish|declined?)(?: to)?$/.test(key) ? "answer" : "dontKnow";
  }
  // Nobody was routed past a question that their country or wave did not have.
  if (NOT_ASKED.opens(key) && !/^nap .|^not asked (?:to|for) (?!respond|those|this|all)/.test(key))
    return WHOLE_SAMPLE.within(key) ? "missing" : "notAsked";
  return key === "na" || MISSING.is(key) ? "missing" : "answer";
}

/** What a label says of its code. The first part decides, so "Unfamiliar (N/A)" is an answer. */
export function meaningOf(label: string, code?: number | string): Meaning {
  if (label.length > LONGEST_NON_ANSWER) return "answer";
  if (code === undefined && NO_CONTENT.test(label)) return "missing";
  const text = tidy(label)
    .replace(OWN_CODE, "")
    .replace(/\bn[/.]a\b\.?/gi, "not applicable");
  const parts = text.split(PART_BREAK).map(keyOf).filter(Boolean);
  const meanings = parts.map(meaningOfPart);
  if (PLACE_AFTER_CODE.test(text) && meanings[1] === "answer") return "answer";
  const setApart = typeof code === "number" && (code < 0 || isReservedCode(code));
  if (typeof code === "number" && code > 0 && !setApart && MISSING_UNLESS_LISTED.is(keyOf(text))) return "answer";
  if (meanings[0] !== "answer") return meanings.includes("dontKnow") ? "dontKnow" : (meanings[0] ?? "answer");
  if (!setApart) return "answer";
  const isMissing =
    code < 0
      ? [MISSING_IF_SET_APART, MISSING_IF_NEGATIVE].some((words) => words.within(keyOf(text)))
      : MISSING_IF_SET_APART.within(parts[0]!);
  return isMissing ? "missing" : "answer";
}
