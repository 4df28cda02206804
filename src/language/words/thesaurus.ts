import { SYNONYMS } from "./data/synonyms.js";
import { THEMES } from "./data/themes.js";
import { phraseWordsOf, stemOf, wordsOf } from "./terms.js";

/** Another way to say a phrase (`same`), or one of the things that it covers (`narrower`). */
export interface Related {
  text: string;
  terms: string[];
  relation: "same" | "narrower";
}

/** By a phrase's terms, joined with spaces. */
export type Thesaurus = ReadonlyMap<string, readonly Related[]>;

/** Phrases that each lead to all of some others. */
export interface Entry {
  from: readonly string[];
  to: readonly string[];
  relation: Related["relation"];
}

export const phraseTerms = (phrase: string): string[] => phraseWordsOf(phrase).map(stemOf);

export function thesaurusOf(entries: readonly Entry[]): Thesaurus {
  const thesaurus = new Map<string, Related[]>();
  for (const { from, to, relation } of entries) {
    const related = to
      .map((text) => ({ text, terms: phraseTerms(text), relation }))
      .filter(({ terms }) => terms.length);
    for (const key of new Set(from.map((phrase) => phraseTerms(phrase).join(" ")))) {
      const others = related.filter(({ terms }) => terms.join(" ") !== key);
      thesaurus.set(key, [...(thesaurus.get(key) ?? []), ...others]);
    }
  }
  return thesaurus;
}

const linesOf = (data: string): string[] => data.split("\n").filter((line) => line.trim());
const phrasesOf = (list: string): string[] => list.split(",").map((phrase) => phrase.trim());

/** General knowledge: nothing in it comes from one questionnaire. */
export const THESAURUS = thesaurusOf([
  ...linesOf(SYNONYMS).map((line): Entry => ({ from: phrasesOf(line), to: phrasesOf(line), relation: "same" })),
  ...linesOf(THEMES).map((line): Entry => {
    const [names, parts] = line.split(":");
    return { from: phrasesOf(names!), to: phrasesOf(parts!), relation: "narrower" };
  }),
]);

/** Its words as they are spelt, for mending typos. */
export const THESAURUS_WORDS: ReadonlySet<string> = new Set(wordsOf(SYNONYMS + THEMES));
