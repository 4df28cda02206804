import { distance } from "fastest-levenshtein";
import { fold } from "../../survey/text.js";

/** Signs that change what a label means: "<18" and "18+", "C" and "C#", "-1" and "1", "1.5" and "15". */
const TOKEN = /(?:(?<![\p{L}\p{N}])(?<!\d\s)-)?\d+(?:\.\d+)?|[\p{L}\p{M}]+|[<>≤≥+#%\p{Sc}\p{Extended_Pictographic}]/gu;
const BRACKETED_END = /\s*[([][^()[\]]*[)\]]\s*$/;
const EXAMPLES_OR_ADDRESS =
  /[\s,:]+(?:(?:such as|e\.g\.|for example)\s.*|(?:at |on |in )?\S+\.(?:org|com|net|io)\S*)$/i;
const SMALL_WORDS = new Set(
  "a an the of to in on at for is are was were be been do does did have has you your please which what that this these following".split(
    " ",
  ),
);
const NEGATIONS = new Set("no not never non t without least less pas ne nicht kein keine nao sin".split(" "));

function tokens(text: string): string[] {
  return fold(text.replace(/(?<=\d),(?=\d{3})/g, "")).match(TOKEN) ?? [];
}

/** The same for labels that differ only in case, accents, spacing and punctuation. */
export function labelKey(label: string): string {
  const parts = tokens(label);
  return parts.length ? parts.map((part) => (/\d/.test(part) ? ` ${part} ` : part)).join("") : label.trim();
}

function singular(word: string): string {
  return word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<!s)s$/, "") : word;
}

function singularKey(label: string): string {
  return labelKey(tokens(label).map(singular).join(" ")) || label;
}

/** Whether one label is the other but for a plural, or a remark in brackets, some examples or an address at its end. */
export function hasDrifted(a: string, b: string): boolean {
  const [keyOfA, keyOfB] = [singularKey(a), singularKey(b)];
  return keyOfA === keyOfB || keyWithoutRemark(a) === keyOfB || keyWithoutRemark(b) === keyOfA;
}

export function keyWithoutRemark(label: string): string {
  return singularKey(label.replace(BRACKETED_END, "").replace(EXAMPLES_OR_ADDRESS, ""));
}

/** A short ending or one letter apart. Too weak alone ("Niger", "Nigeria"), so it needs the same code as well. */
export function isRespelling(a: string, b: string): boolean {
  const [wordsOfA, wordsOfB] = [tokens(a), tokens(b)];
  return wordsOfA.length === wordsOfB.length && wordsOfA.every((word, at) => sameWord(word, wordsOfB[at]!));
}

function sameWord(a: string, b: string): boolean {
  if (a === b) return true;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length < 5 || /\d/.test(short) || short[0] !== long[0]) return false;
  return long.startsWith(short) ? long.length - short.length <= 2 : short.length >= 7 && distance(a, b) === 1;
}

/** The words that carry a wording's meaning, in order. */
export function contentWords(wording: string): string[] {
  const words = tokens(wording);
  // A closing "A" names an item, as in "Brand A".
  return words.filter((word, at) => !SMALL_WORDS.has(word) || (word === "a" && at === words.length - 1)).map(singular);
}

/**
 * How a wording changed: only in spelling, by words added or dropped, or by words swapped for others.
 * `shared` is the share of the shorter one's words that the other has.
 */
export function compareWordings(a: string, b: string): { change: "none" | "length" | "words"; shared: number } {
  const [wordsOfA, wordsOfB] = [contentWords(a), contentWords(b)];
  const lacking = (own: string[], other: string[]): string[] =>
    own.filter((word) => !other.some((candidate) => sameWord(word, candidate)));
  const [onlyA, onlyB] = [lacking(wordsOfA, wordsOfB), lacking(wordsOfB, wordsOfA)];
  const shortest = Math.min(wordsOfA.length, wordsOfB.length);
  const shared = shortest ? 1 - Math.min(onlyA.length, onlyB.length) / shortest : 0;
  const changed = [...onlyA, ...onlyB];
  if (!changed.length) return { change: "none", shared: 1 };
  const swapped = (onlyA.length > 0 && onlyB.length > 0) || changed.some((word) => NEGATIONS.has(word));
  return { change: swapped ? "words" : "length", shared };
}
