import { LRUCache } from "lru-cache";
import { stemOf } from "../../words/terms.js";
import { kinOf } from "./word-kin.js";

const SHORTEST_SPELT = 3;
const SHARED_START = 5;
const TURNING = /^(?:un|in|im|ir|il|dis|non|anti|mis|de|ex|over|under)/;

const kin = new LRUCache<string, Set<string>>({
  max: 5000,
  memoMethod: (word) => new Set([...kinOf(word).keys()].map(stemOf)),
});

/** Terse labels shorten words ("dem", "cntry"), and run them together ("itrude"). */
function isSpeltLike(one: string, other: string): boolean {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  if (short.length < SHORTEST_SPELT || !/^\p{L}+$/u.test(short) || long.endsWith("less")) return false;
  if (long.startsWith(short.slice(0, SHARED_START))) return true;
  // A typed word that ends in the label's is narrower: a smartphone is not any phone.
  if (short.length > SHORTEST_SPELT && long.endsWith(short)) return long === other && !TURNING.test(long);
  return !/.[aeiou]/.test(short) && new RegExp(`^${[...short].join(".*")}`).test(long);
}

/** Whether the dictionary, or their spelling, makes a typed word one with a label's. */
export function areSynonyms(word: string, other: string): boolean {
  return kin.memo(word).has(stemOf(other)) || kin.memo(other).has(stemOf(word)) || isSpeltLike(word, other);
}
