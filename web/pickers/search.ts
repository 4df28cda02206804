import { fold } from "../../src/survey/text.js";

function wordsOf(query: string): string[] {
  return fold(query).split(/\s+/).filter(Boolean);
}

export function hasWords(text: string, query: string): boolean {
  const folded = fold(text);
  return wordsOf(query).every((word) => folded.includes(word));
}

/**
 * Finds the items that hold every word of a query, whatever the case and accents. Those that hold them in their title
 * come first, and among them those with a word that starts so: "age" finds "Age" before "Language".
 */
export function searcher<Item>(
  items: readonly Item[],
  textsOf: (item: Item) => readonly [title: string, ...others: string[]],
): (query: string) => Item[] {
  const indexed = items.map((item) => {
    const texts = textsOf(item);
    return { item, title: fold(texts[0]).split(/[^\p{L}\p{M}\p{N}]+/u), all: fold(texts.join(" ")) };
  });
  return (query) => {
    const words = wordsOf(query);
    const rankOf = (title: string[]): number => {
      if (words.every((word) => title.includes(word))) return words.length && 2 + 1 / title.length;
      return words.every((word) => title.some((own) => own.startsWith(word))) ? 1 : 0;
    };
    return indexed
      .filter(({ all }) => words.every((word) => all.includes(word)))
      .map(({ item, title }) => ({ item, rank: rankOf(title) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ item }) => item);
  };
}
