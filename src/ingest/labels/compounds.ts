import { SMALL_WORDS } from "../words/column-words.js";

const SHORTEST_COMPOUND = 8;
const SHORTEST_PART = 3;

/**
 * Parts the words that a machine name runs together ("homeowner"), going by the words that the file itself uses.
 * `siblings` are the words of its other names, which show a shared first part that the file never spells out.
 */
export function withCompoundsParted(
  label: string,
  vocabulary: ReadonlySet<string>,
  siblings: ReadonlySet<string>,
): string {
  const isWord = (part: string): boolean => vocabulary.has(part) || SMALL_WORDS.is(part);
  const opensAnother = (head: string, tail: string): boolean =>
    [...siblings].some((word) => word.startsWith(head) && word !== head + tail && isWord(word.slice(head.length)));

  return label.replace(/\p{L}+/gu, (word) => {
    const lower = word.toLowerCase();
    if (word.length < SHORTEST_COMPOUND || isWord(lower)) return word;
    for (let cut = SHORTEST_PART + 1; cut <= word.length - SHORTEST_PART; cut++) {
      const [head, tail] = [lower.slice(0, cut), lower.slice(cut)];
      if (!isWord(tail)) continue;
      if ((vocabulary.has(head) && tail.length > SHORTEST_PART + 1) || opensAnother(head, tail))
        return `${word.slice(0, cut)} ${tail}`;
    }
    return word;
  });
}
