import { LRUCache } from "lru-cache";
import { stemOf, termsOf } from "../../words/terms.js";
import { type Sense, senseAt, sensesOf } from "../../words/wordnet.js";
import { kinOf, oppositesOf } from "./word-kin.js";

/** What the dictionary makes of one word for another. `other` is its opposite, its sibling or only one kind of it. */
export type Tie = "same" | "related" | "other";

/** What the dictionary says of a word, as stems and as the offsets of senses. */
interface Entry {
  kin: Set<string>;
  opposites: Set<string>;
  definition: Set<string>;
  senses: Set<string>;
  parents: Set<string>;
  ancestors: Set<string>;
}

const SENSES = 3;
const GENERATIONS = 3;
const SHORTEST_SPELT = 3;
const SHARED_START = 5;

const idOf = ({ part, offset }: Pick<Sense, "part" | "offset">): string => part + offset;

function parentsOf(senses: readonly Sense[]): Sense[] {
  return senses.flatMap(({ pointers }) =>
    pointers.filter(({ symbol }) => symbol.startsWith("@")).map(({ part, offset }) => senseAt(part, offset)),
  );
}

function entryOf(word: string): Entry {
  const senses = sensesOf(word, SENSES);
  const lines = [parentsOf(senses.filter(({ place }) => place < 2))];
  while (lines.length < GENERATIONS) lines.push(parentsOf(lines.at(-1)!));
  return {
    kin: new Set([...kinOf(word).keys()].map(stemOf)),
    opposites: new Set([...oppositesOf(word)].map(stemOf)),
    definition: new Set(senses.flatMap(({ definition }) => termsOf(definition))),
    senses: new Set(senses.filter(({ place }) => place < 2).map(idOf)),
    parents: new Set(lines[0]!.map(idOf)),
    ancestors: new Set(lines.flat().map(idOf)),
  };
}

const entries = new LRUCache<string, Entry>({ max: 5000, memoMethod: entryOf });

/** Terse labels shorten words ("dem", "cntry"), and run them together ("itrude"). */
function isSpeltLike(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (short.length < SHORTEST_SPELT || !/^\p{L}+$/u.test(short)) return false;
  if (long.startsWith(short.slice(0, SHARED_START)) || (short.length > SHORTEST_SPELT && long.endsWith(short)))
    return true;
  return !/.[aeiou]/.test(short) && new RegExp(`^${[...short].join(".*")}`).test(long);
}

const meet = (some: ReadonlySet<string>, others: ReadonlySet<string>): boolean =>
  [...some].some((id) => others.has(id));

export function tieBetween(word: string, other: string): Tie | undefined {
  const [own, theirs] = [entries.memo(word), entries.memo(other)];
  const [stem, otherStem] = [stemOf(word), stemOf(other)];
  if (own.opposites.has(otherStem) || theirs.opposites.has(stem)) return "other";
  if (own.kin.has(otherStem) || theirs.kin.has(stem) || isSpeltLike(word, other)) return "same";
  if (meet(own.ancestors, theirs.senses)) return "other";
  if (meet(own.senses, theirs.ancestors)) return "related";
  if (meet(own.parents, theirs.parents)) return "other";
  return own.definition.has(otherStem) || theirs.definition.has(stem) ? "related" : undefined;
}
