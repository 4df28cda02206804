import { readFileSync } from "node:fs";
import { distance } from "fastest-levenshtein";
import wordListPath from "word-list";
import { lazy } from "../../survey/once-per.js";

const SHORTEST_MENDED = 5;
const SHORTEST_WITH_TWO_SLIPS = 9;

/** Searched as one text, since a set of all its words would take far more time and memory. */
const wordList = lazy(() => `\n${readFileSync(wordListPath, "latin1").trim()}\n`);

/** Where the first line starts whose two opening letters pass a test. The list is in order by those, and not quite beyond. */
function firstLineWhere(list: string, passes: (opening: string) => boolean): number {
  let [low, high] = [0, list.length - 1];
  while (low < high) {
    const start = list.lastIndexOf("\n", (low + high) >> 1);
    if (passes(list.slice(start + 1, start + 3))) high = start;
    else low = list.indexOf("\n", start + 1);
  }
  return low;
}

export function isEnglishWord(word: string): boolean {
  const [list, own] = [wordList(), word.slice(0, 2)];
  const start = firstLineWhere(list, (opening) => opening >= own);
  const end = firstLineWhere(list, (opening) => opening > own);
  return list.slice(start, end + 1).includes(`\n${word}\n`);
}

/**
 * The word of a vocabulary that a lower-case word is a slip for; the earliest, of several as near. A real word is
 * never taken for another ("beer" for "been"), nor is a short one, nor one with another first letter.
 */
export function correctTypo(word: string, vocabulary: Iterable<string>): string | undefined {
  if (word.length < SHORTEST_MENDED || !/^\p{L}+$/u.test(word)) return undefined;
  let best: string | undefined;
  let allowed = word.length < SHORTEST_WITH_TWO_SLIPS ? 1 : 2;
  for (const known of vocabulary) {
    if (known === word) return undefined;
    if (known[0] !== word[0] || Math.abs(known.length - word.length) > allowed) continue;
    const slips = movesLetter(word, known) ? 1 : distance(word, known);
    if (slips > allowed) continue;
    best = known;
    allowed = slips - 1;
  }
  return best && !isEnglishWord(word) ? best : undefined;
}

/** A letter typed too early or too late is one slip: "recieve", "athsma". */
function movesLetter(word: string, known: string): boolean {
  const differing = [...word].flatMap((letter, at) => (letter === known[at] ? [] : at));
  const [own, meant] = [word, known].map((text) => text.slice(differing[0], differing.at(-1)! + 1)) as [string, string];
  const isRotated = (one: string, other: string): boolean => one.slice(1) + one[0] === other;
  return word.length === known.length && (isRotated(own, meant) || isRotated(meant, own));
}
