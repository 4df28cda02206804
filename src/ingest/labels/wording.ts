import type { Column } from "../../formats/table.js";
import { capitalised } from "../../survey/text.js";
import { keyOf } from "../words/phrases.js";
import { tidy } from "./tidy.js";

export const LONGEST_WORDING = 2000;

/** "Q12a.", "3. ", "EA-1:", "[V201]", "Q5 - ": never a word, and never a number that the sentence needs. */
const NUMBERING = [
  /^\[[\w.-]*\d[\w.-]*\] ?/,
  /^\d{1,3}(?:\.\d{1,2})*[a-z]?[.)] (?=\D)/i,
  /^(?!covid)[a-z]{1,5}[._-]?\d[\w-]*(?:\.\d\w*)*[.:)] ?(?=\D)/i,
  /^(?:(?:Q|QN|QID)\.?|[A-Z]\.)\d\w* (?=\p{L})/u,
  /^[a-z][.)] (?=\p{Lu})/u,
];

/** "B5 - " numbers a question, unless that has a number already: then it is a brand, such as "O2 - ". */
const DASHED_NUMBERING = /^(?:[a-z]|q[a-z]{1,2})\d[\w.]* [-–] /i;

const PIPING = /\$\{[^{}]*\}|\{\{[^{}]*\}\}|\{#?[\w.:]+\}|\[(?:pipe|insert|field)\b[^[\]]*\]|%\w+%|#\w+#/gi;

const HOW_MANY = "(?:all|any|as many|up to \\w+|only one|one)";
const TICKING = `(?:please )?(?:select|check|tick|choose|mark|pick|code) ${HOW_MANY}(?: (?:that|which|as) appl(?:y|ies)| answers?| options?| responses?| only)*`;
const SEVERAL =
  "multiple (?:answers|responses)(?: possible| allowed)?|plusieurs réponses possibles|mehrfachnennungen(?: möglich)?";
const INSTRUCTIONS = [
  new RegExp(`[([](?:${TICKING}|${SEVERAL})\\.?[)\\]]`, "gi"),
  new RegExp(`(?<=[?.:] )(?:${TICKING}|${SEVERAL})(?:[.:]|$|(?= [-–[]))`, "gi"),
  /\b(?:SHOW ?CARD(?: \w{1,3}\b)?|READ OUT|DO NOT READ(?: OUT)?|ASK ALL|SPLIT BALLOT|SINGLE CODE|MULTI ?CODE|RANDOMI[SZ]E)\b[.:]?/g,
  /\bINTERVIEWER:[^.?]*[.?]?/g,
  / - Selected Choice\b/g,
];

/** What a wrong encoding leaves after the question mark. */
const STRAY_TAIL = /(?<=\?)[^\s\x20-\x7e]{1,3}$/;

function withoutName(text: string, name: string): string {
  const [, first = "", mark, rest = ""] = /^\[?([\w.-]+?)(\]|[.:)]| [-–]|) (.+)$/.exec(text) ?? [];
  const isName =
    keyOf(first) === keyOf(name) &&
    (/[\d_]/.test(name) ||
      (mark && !/^\p{Lu}\p{Ll}+$/u.test(first) && (first === first.toUpperCase() || mark === ":")));
  // "2.14" numbers the column `q214a`.
  const isNumber = /^\d+\.\d+[a-z]?$/.test(first) && first.replace(/\D/g, "") === /\d+/.exec(name)?.[0];
  return isName || isNumber ? rest : text;
}

/** A question's wording without its numbering, instructions and piping. */
export function readable(wording: string, name = ""): string {
  const tidied = tidy(wording.slice(0, LONGEST_WORDING));
  let text = withoutName(tidied, name);
  for (const pattern of NUMBERING) text = text.replace(pattern, "");
  if (text === tidied || /^q/i.test(text)) text = text.replace(DASHED_NUMBERING, "");
  for (const pattern of [...INSTRUCTIONS, STRAY_TAIL]) text = text.replace(pattern, "");
  text = text
    .replace(PIPING, "…")
    .replace(/(?<=.)\[(country)\]/gi, "the country")
    .replace(/ +/g, " ")
    .replace(/^[\s.:–-]+|(?:[ :]+|(?<![.\p{Lu}])\.)$/gu, "");
  return capitalised(text || tidied);
}

/** The words of a name such as `dem_hasChildren2`, with its numbers apart. */
export function wordsOfName(name: string): string {
  return keyOf(
    name.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " "),
  );
}

const NAME_PREFIX = /^(?:question|qn?|var|dem|demo|demog)$/i;
const ORDINAL = /\d+(?:st|nd|rd|th)$/;

function fromMachineName(name: string): string {
  const parts = name
    .replace(/(?<=\w{3})_?yes_?no$/i, "")
    .split(/[_.]+|(?<=\p{L}\p{Ll})(?=\p{Lu})/u)
    .filter(Boolean);
  const lastCode = parts.findLastIndex(
    (part, at) => at < parts.length - 1 && /\p{L}\d|\d\p{L}/u.test(part.replace(ORDINAL, "")),
  );
  const words = parts.slice(lastCode + 1).filter((part, at) => at > 0 || !NAME_PREFIX.test(part));
  if (!words.some((word) => /\p{L}{3}/u.test(word) && !/^(?:part|other)$/i.test(word))) return name;
  return capitalised(words.map((word) => (/^\p{Lu}{2,4}$/u.test(word) ? word : word.toLowerCase())).join(" "));
}

const PLAIN_WORDS = /^\p{Lu}\p{Ll}{2,}(?:[ ,'/-]+\p{L}+)*$/u;
const STEM_LENGTH = 4;

function addsMeaning(name: string, label: string): boolean {
  if (!PLAIN_WORDS.test(name)) return false;
  const said = keyOf(label);
  const words = keyOf(name).split(" ");
  return words.some((word) => word.length >= STEM_LENGTH && !said.includes(word.slice(0, STEM_LENGTH)));
}

/** A column's wording as a person would read it. A name in plain words is added where it says more. */
export function labelOf({ name, label }: Pick<Column, "name" | "label">): string {
  if (!label || label === name) return /^[\p{L}\p{N}_.]+$/u.test(name) ? fromMachineName(name) : readable(name);
  const wording = readable(label, name);
  if (PLAIN_WORDS.test(name) && name.length > wording.length && keyOf(name).includes(keyOf(wording))) return name;
  const isStatement = !wording.endsWith("?");
  return isStatement && addsMeaning(name, wording) ? `${wording} (${name})` : wording;
}
