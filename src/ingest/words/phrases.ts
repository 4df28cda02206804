import { fold } from "../../survey/text.js";

/** Text as the word lists match it: no case, accents, apostrophes or punctuation. */
export function keyOf(text: string): string {
  return fold(text.replace(/['’‘`´]/g, ""))
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();
}

/** A word list. Each test takes text that has been through `keyOf`. */
export interface Phrases {
  /** The text is one of the phrases. */
  is(key: string): boolean;
  /** The text begins with one. */
  opens(key: string): boolean;
  /** The text holds one, as whole words. */
  within(key: string): boolean;
  /** The text without any of them. */
  strip(key: string): string;
}

const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

function keysOf(list: string): string[] {
  return list.split(",").map(keyOf).filter(Boolean);
}

/** Longest first, so that "not very" is found before "not". Scripts without spaces have no word edges. */
function anyOf(keys: readonly string[]): string {
  const longestFirst = keys.toSorted((a, b) => b.length - a.length);
  const spaced = longestFirst.filter((key) => !UNSPACED_SCRIPT.test(key));
  const unspaced = longestFirst.filter((key) => UNSPACED_SCRIPT.test(key));
  return [`(?<![^ ])(?:${spaced.join("|")})(?![^ ])`, ...unspaced].join("|");
}

/** From phrases separated by commas. */
export function phrases(list: string): Phrases {
  const keys = keysOf(list);
  const whole = new Set(keys);
  const pattern = new RegExp(anyOf(keys), "g");
  return {
    is: (key) => whole.has(key),
    opens: (key) => key.search(pattern) === 0,
    within: (key) => key.search(pattern) >= 0,
    strip: (key) => key.replace(pattern, " ").replace(/ +/g, " ").trim(),
  };
}

/** From lists that each stand for a number: gives the numbers of the phrases that a text holds, in its order. */
export function graded(lists: readonly (readonly [number, string])[]): (key: string) => number[] {
  const grades = new Map(lists.flatMap(([grade, list]) => keysOf(list).map((key) => [key, grade] as const)));
  const pattern = new RegExp(anyOf([...grades.keys()]), "g");
  return (key) => (key.match(pattern) ?? []).map((found) => grades.get(found)!);
}
