import { LRUCache } from "lru-cache";
import { isEnglishWord } from "../../words/typos.js";
import { PERSON_FIELD, type Sense, senseAt, sensesOf } from "../../words/wordnet.js";

/** `form`: the same root ("pay", "payment"). `sense`: a synonym. */
type Kinship = "form" | "sense";

const firstSenses = new LRUCache<string, ReturnType<typeof sensesOf>>({
  max: 5000,
  memoMethod: (word) => sensesOf(word, 1),
});
const SENSES = 3;
/** Animals, artefacts, the body, food, groups, places, objects, people, plants, illnesses and substances. */
const PARTICULAR = [5, 6, 8, 13, 14, 15, 17, PERSON_FIELD, 20, 26, 27];
/** Animals, artefacts, food and plants. */
const THINGS = [5, 6, 13, 20];

function wordsAlong(sense: Sense & { lemma: string }, symbols: readonly string[]): string[] {
  const own = sense.words.indexOf(sense.lemma) + 1;
  return sense.pointers
    .filter(({ symbol, from }) => symbols.includes(symbol) && (from === 0 || from === own))
    .flatMap(({ part, offset, to }) => {
      const { words } = senseAt(part, offset);
      return to ? [words[to - 1]!] : words;
    });
}

/** The words that may stand for a word, each with its closest kinship. */
export function kinOf(word: string): Map<string, Kinship> {
  const particular = isParticular(word);
  const senses = sensesOf(word, SENSES).filter(({ part, place }) => !particular || (part !== "v" && place < 2));
  const of = (kinship: Kinship, words: string[]): [string, Kinship][] => words.map((other) => [other, kinship]);
  return new Map([
    ...of(
      "sense",
      senses.flatMap(({ words }) => words),
    ),
    ...of(
      "form",
      senses.flatMap((sense) => wordsAlong(sense, ["+", "\\", "<"])),
    ),
  ]);
}

export function oppositesOf(word: string): Set<string> {
  return new Set(sensesOf(word, SENSES).flatMap((sense) => wordsAlong(sense, ["!"])));
}

/**
 * Whether a word names a particular thing, which its like cannot replace: tea is not coffee, though the model takes
 * them for near twins. Names and words that the dictionary lacks are particular.
 */
function isParticular(word: string): boolean {
  const senses = firstSenses.memo(word);
  const noun = senses.find(({ part }) => part === "n");
  const others = senses.filter(({ part }) => part !== "n");
  if (!noun) return !others.length;
  const chiefly = others.every(({ attested }) => attested <= noun.attested);
  return chiefly && (PARTICULAR.includes(noun.field) || !others.length || word.endsWith("ing"));
}

/** The dictionary has a name for many plain words, such as "more" and "hunt". */
function nameIn(word: string): string | undefined {
  const name = firstSenses.memo(word).find(({ part, proper }) => part === "n" && proper)?.lemma;
  return name && !isEnglishWord(word) ? name : undefined;
}

export const isName = (word: string): boolean => nameIn(word) !== undefined;

/** The other forms of a word's root. A name has only its singular: "Hindi" has none of the meaning of "Hindu". */
export function formsOf(word: string): string[] {
  const name = nameIn(word);
  return name ? [name] : [...kinOf(word)].flatMap(([other, kinship]) => (kinship === "form" ? other : []));
}

export function canBeVerb(word: string): boolean {
  return firstSenses.memo(word).some(({ part, attested }) => part === "v" && attested > 0);
}

export function isVerb(word: string): boolean {
  const senses = firstSenses.memo(word);
  const verb = senses.find(({ part }) => part === "v");
  return verb !== undefined && senses.every(({ attested }) => attested <= verb.attested);
}

export function namesPeople(word: string): boolean {
  const senses = firstSenses.memo(word);
  const noun = senses.find(({ field }) => field === PERSON_FIELD);
  return noun !== undefined && (word.endsWith("s") || senses.every(({ attested }) => attested <= noun.attested));
}

export function namesThing(word: string): boolean {
  const nouns = firstSenses.memo(word).filter(({ part }) => part === "n");
  return nouns.length > 0 && nouns.every(({ field }) => THINGS.includes(field));
}
