import { stemOf } from "./terms.js";
import { isEnglishWord } from "./typos.js";

const PREFIX = /^(?:anti|non|un|cyber|over|under)(?=\p{L}{4})/u;
const SUFFIX = /(?<=\p{L}{3})(?:o?phobi[ac]|dom|hood|ship|less(?:ness)?|ness|ies|ie|ists?|ism|ians?|ers?|ees?)$/u;

/** The stems of the plainer words that a word may be built on: "fan" for "fandom", "smoke" for "nonsmokers". */
export function rootsOf(word: string): string[] {
  const bases = [word, word.replace(PREFIX, "")].flatMap((whole) => {
    const base = whole.replace(SUFFIX, "");
    return base === whole ? [whole] : [whole, base, `${base}e`, base.replace(/(.)\1$/, "$1")];
  });
  return [...new Set(bases.filter((base) => base !== word).map(stemOf))];
}

const SHORTEST_SHARED = 6;
const LONGEST_ENDING = 3;
const MOST_KIN = 10;

/**
 * The stemmer knows only English. These are the stems of a vocabulary's other words that start as a word does, or hold
 * it: "politiques" for "political", "Haushaltseinkommen" for "Einkommen".
 */
export function foreignKinOf(word: string, vocabulary: Iterable<string>): string[] {
  if (word.length < SHORTEST_SHARED) return [];
  const start = word.slice(0, Math.max(SHORTEST_SHARED, word.length - LONGEST_ENDING));
  const alike: string[] = [];
  for (const known of vocabulary)
    if (known !== word && (known.startsWith(start) || known.endsWith(word))) alike.push(known);
  return alike
    .slice(0, MOST_KIN)
    .filter((known) => !isEnglishWord(known))
    .map(stemOf);
}
