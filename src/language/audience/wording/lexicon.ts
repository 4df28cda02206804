import { lazy } from "../../../survey/once-per.js";
import { SYNONYMS } from "../../words/data/synonyms.js";
import { entriesIn, linesIn, phrasesIn } from "../../words/lists.js";
import { EQUIVALENTS, KINDS } from "../knowledge/fields.js";
import * as markers from "../knowledge/markers.js";
import { POLES, RELATIONS } from "../knowledge/poles.js";
import { bookOf, PhraseBook } from "./phrase-book.js";

/** One end of a quality: "unsafe" is the quality `safe` with the sign -1. */
export interface Pole {
  quality: string;
  sign: 1 | -1;
  strong: boolean;
}

export type Degree = keyof typeof markers.DEGREES;
export type Habit = keyof typeof markers.HABITS;

function polesOf([quality, words]: [string, string]): [string, Pole][] {
  return words
    .split("|")
    .flatMap((side, i) =>
      phrasesIn(side).map((phrase): [string, Pole] => [
        phrase.replace("!", ""),
        { quality, sign: i ? -1 : 1, strong: phrase.endsWith("!") },
      ]),
    );
}

/** Each phrase of a list means the list's key. */
function keyed(lists: readonly string[], prefix: string): PhraseBook<string> {
  return bookOf(Object.fromEntries(lists.map((list, i) => [prefix + i, list])));
}

const sources = lazy(() => {
  const numbered = (prefix: string, lists: string[]): [string, string][] => lists.map((list, i) => [prefix + i, list]);
  return new Map([
    ...numbered("=", linesIn(EQUIVALENTS)),
    ...numbered("~", linesIn(SYNONYMS)),
    ...numbered(
      "<",
      entriesIn(KINDS).map(([, members]) => members),
    ),
    ...entriesIn(POLES).map(([quality, words]): [string, string] => [`±${quality}`, words.replace("|", ",")]),
    ...entriesIn(RELATIONS).map(([relation, words]): [string, string] => [`>${relation}`, words]),
  ]);
});

/** The phrases that give a text one of the lexicon's keys. */
export function phrasesFor(key: string): string[] | undefined {
  const list = sources().get(key);
  return list === undefined ? undefined : phrasesIn(list);
}

/** The general knowledge, ready for looking up. */
export const lexicon = lazy(() => {
  const kinds = entriesIn(KINDS);
  const { NEGATORS, DENIALS, DEGREES, HABITS, FORMERLY, OPINING, FILLER, ANYONE } = markers;
  return {
    markers: bookOf(
      {
        negator: NEGATORS,
        denial: DENIALS,
        formerly: FORMERLY,
        neutral: markers.NEUTRAL,
        unsure: markers.UNSURE,
        ...DEGREES,
        ...HABITS,
        ...markers.ONWARDS,
      },
      "word",
    ),
    poles: new PhraseBook(entriesIn(POLES).flatMap(polesOf), "base"),
    relations: bookOf(Object.fromEntries(entriesIn(RELATIONS)), "base"),
    light: bookOf({ opining: OPINING, quantifier: markers.QUANTIFIERS, filler: FILLER, anyone: ANYONE }, "base"),
    equivalents: keyed(linesIn(EQUIVALENTS), "="),
    synonyms: keyed(linesIn(SYNONYMS), "~"),
    groups: keyed(
      kinds.map(([names]) => names),
      "<",
    ),
    members: keyed(
      kinds.map(([, members]) => members),
      "<",
    ),
    households: bookOf({ household: markers.HOUSEHOLDS }, "base"),
    classifiers: bookOf({ classifier: markers.CLASSIFIERS }, "base"),
    impliedVerbs: bookOf({ implied: markers.IMPLIED_VERBS }, "base"),
    framing: bookOf({ framing: markers.FRAMING }, "word"),
    reversing: bookOf({ reversing: markers.REVERSING }, "base"),
    otherPeople: bookOf({ other: markers.OTHER_PEOPLE }, "word"),
    traits: bookOf(
      { opinion: markers.ASKING_OPINION, identity: markers.IDENTITIES, area: markers.SAMPLING_AREAS },
      "base",
    ),
  };
});
