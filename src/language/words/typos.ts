import { readFileSync } from "node:fs";
import { distance } from "fastest-levenshtein";
import wordListPath from "word-list";
import { lazy } from "../../survey/once-per.js";

const SHORTEST_MENDED = 5;
const SHORTEST_WITH_TWO_SLIPS = 8;

/** The word list's lines, by their first two letters. A set of all its words would take far more time and memory. */
const dictionary = lazy(() => {
  const list = `\n${readFileSync(wordListPath, "latin1").trim()}\n`;
  const pages = new Map<string, string>();
  for (let start = 0, end = 0; start < list.length - 1; start = end) {
    const opening = list.slice(start, start + 3);
    while (list.startsWith(opening, end)) end = list.indexOf("\n", end + 1);
    pages.set(opening.slice(1), (pages.get(opening.slice(1)) ?? "") + list.slice(start, end + 1));
  }
  return pages;
});

export function isEnglishWord(word: string): boolean {
  return dictionary().get(word.slice(0, 2))?.includes(`\n${word}\n`) ?? false;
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
    const slips = swapsNeighbours(word, known) ? 1 : distance(word, known);
    if (slips > allowed) continue;
    best = known;
    allowed = slips - 1;
  }
  return best && !isEnglishWord(word) ? best : undefined;
}

function swapsNeighbours(word: string, known: string): boolean {
  let at = 0;
  while (at < word.length && word[at] === known[at]) at++;
  return word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2) === known;
}
