import { lazy } from "../../survey/once-per.js";
import { SYNONYMS } from "./data/synonyms.js";
import { THEMES } from "./data/themes.js";
import { entriesIn, linesIn, phrasesIn } from "./lists.js";
import { phraseWordsOf, stemOf } from "./terms.js";

/** Phrases that each lead to other ways to say them (`same`), or to the things that they cover (`narrower`). */
export interface Entry {
  from: readonly string[];
  to: readonly string[];
  relation: "same" | "narrower";
}

/** The entries for a phrase, given as its words, in any of their forms. */
export type Thesaurus = (words: readonly string[]) => readonly Entry[];

const keyOf = (words: readonly string[]): string => words.map(stemOf).join(" ");
const singular = (phrase: string): string => phrase.replace(/s\b/g, "");

export function thesaurusOf(entries: readonly Entry[]): Thesaurus {
  const byKey = new Map<string, Entry[]>();
  for (const entry of entries) {
    for (const key of new Set(entry.from.map((phrase) => keyOf(phraseWordsOf(phrase)))))
      byKey.set(key, [...(byKey.get(key) ?? []), entry]);
  }
  return (words) => {
    const found = byKey.get(keyOf(words)) ?? [];
    // "Morale" and "morals" share a stem, so a theme that has the very word rules out the others.
    const typed = singular(words.join(" "));
    const named = found.filter(({ from }) => from.map(singular).includes(typed));
    return named.some(({ relation }) => relation === "narrower") ? named : found;
  };
}

/** What researchers ask about, each by its names, with the wording that shows a question to be on it. */
export const themes = lazy(() =>
  entriesIn(THEMES).map(
    ([names, cues]): Entry => ({ from: phrasesIn(names), to: phrasesIn(cues), relation: "narrower" }),
  ),
);

/** General knowledge: nothing in it comes from one questionnaire. */
export const generalThesaurus = lazy(() =>
  thesaurusOf([
    ...linesIn(SYNONYMS).map((line): Entry => ({ from: phrasesIn(line), to: phrasesIn(line), relation: "same" })),
    ...themes(),
  ]),
);

/** Its words as they are spelt, for mending typos. */
export const thesaurusWords = lazy((): ReadonlySet<string> => new Set((SYNONYMS + THEMES).match(/[a-z]{2,}/g)));
