import type { Dataset } from "../../../survey/dataset.js";
import { lazy, oncePer } from "../../../survey/once-per.js";
import { entriesIn, linesIn, phrasesIn } from "../../words/lists.js";
import { termsOf } from "../../words/terms.js";
import { NAMINGS } from "../knowledge/fields.js";
import { AGE_WORDS, GENDERED, GENDERS, GENERATIONS, HAVING, POPULATIONS } from "../knowledge/people.js";
import { OPPOSITES } from "../knowledge/poles.js";
import type { Range } from "../wording/amounts.js";
import { lexicon } from "../wording/lexicon.js";
import { bookOf, PhraseBook } from "../wording/phrase-book.js";
import { type Token, textOf } from "../wording/tokens.js";

function bookFrom<Meaning>(entries: [string, Meaning][]): PhraseBook<Meaning> {
  return new PhraseBook(
    entries.flatMap(([list, meaning]) => phrasesIn(list).map((phrase) => [phrase, meaning] as const)),
    "base",
  );
}

function rangeOf(years: string): Range {
  const [from, to] = years.split("-").map(Number);
  return { ...(from ? { gte: from } : {}), ...(to ? { lte: to } : {}) };
}

function bothWays(line: string): [string, string[]][] {
  const [one, other] = line.split("|") as [string, string];
  return [
    [one, phrasesIn(other)],
    [other, phrasesIn(one)],
  ];
}

/** The names that people give to groups. */
export const names = lazy(() => ({
  genders: bookOf(GENDERS, "base"),
  gendered: bookFrom(entriesIn(GENDERED)),
  ages: bookFrom(entriesIn(AGE_WORDS).map(([years, words]) => [words, rangeOf(years)])),
  populations: bookFrom(entriesIn(POPULATIONS).map(([nouns, cues]) => [nouns, termsOf(cues)])),
  having: bookFrom(entriesIn(HAVING).map(([nouns, things]) => [nouns, termsOf(things)])),
  paraphrases: bookFrom(entriesIn(NAMINGS).map(([words, plainer]) => [words, plainer.split("|")])),
  opposites: bookFrom(linesIn(OPPOSITES).flatMap(bothWays)),
}));

/** Leads from any name of a generation to the dataset's own. */
export const generationsOf = oncePer((dataset: Dataset) =>
  bookFrom([
    ...dataset.settings.generations.map(({ name }): [string, string] => [name, name]),
    ...entriesIn(GENERATIONS).map(([name, others]): [string, string] => [`${name}, ${others}`, name]),
  ]),
);

export function isAnyone(token: Token): boolean {
  // "Sporty types" are people, but the "type" of "type 1s" is not.
  return token.word !== "type" && lexicon().light.whole([token]) === "anyone";
}

export function isGender(token: Token): boolean {
  return token.word.length > 2 && names().genders.whole([token]) !== undefined;
}

const LINKING = new Set("who that which are is be being were a an the all any of those only just and , :".split(" "));

const KEPT = /^(?:a (?:levels?|students)|only child(?:ren)?)$/;

/** A linking word that is part of a name, as in "only child". */
export const opensName = (tokens: readonly Token[], at: number): boolean => KEPT.test(textOf(tokens.slice(at, at + 2)));

/** Some words without those that only link them to the rest: "people who are women" is "women". */
export function essenceOf(tokens: readonly Token[]): Token[] {
  return tokens.filter(
    (token, at) =>
      (!LINKING.has(token.word) || opensName(tokens, at)) &&
      !isAnyone(token) &&
      !["identify", "as"].includes(token.word),
  );
}
