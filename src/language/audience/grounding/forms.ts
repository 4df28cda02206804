import { LRUCache } from "lru-cache";
import { isStopWord, stemOf } from "../../words/terms.js";
import { formsOf } from "../meaning/word-kin.js";
import { lexicon } from "../wording/lexicon.js";
import type { Found } from "../wording/phrase-book.js";
import type { Token } from "../wording/tokens.js";
import type { Claim, Sought } from "./claim.js";

const SURENESS = 0.86;

const APART = 0.75;

const forms = new LRUCache<string, string[]>({ max: 5000, memoMethod: (word) => formsOf(word).map(stemOf) });

/** In a set phrase, a word does not stand for its synonyms: the "home" of "work from home" is not "housing". */
function withoutLoneSynonyms(one: Sought, tokens: readonly Token[]): Sought {
  const { equivalents } = lexicon();
  const holding = equivalents.all(tokens).filter(({ start, end }) => one.term.at >= start && one.term.at < end);
  const isSet = ({ start, end }: Found<string>): boolean =>
    tokens.slice(start, end).filter(({ word }) => !isStopWord(word)).length > 1;
  const shared = new Set(holding.filter(isSet).map(({ meaning }) => meaning));
  if (!shared.size) return one;
  const apart = ([key, sureness]: [string, number]): [string, number] => [
    key,
    /^[=~]/.test(key) && !shared.has(key) ? Math.min(sureness, APART) : sureness,
  ];
  return { ...one, keys: new Map([...one.keys].map(apart)) };
}

/** A claim whose words are also sought in the other forms of their roots: "obey" as "obedience". */
export function withForms(claim: Claim): Claim {
  const said = new Set(claim.tokens.map(({ stem }) => stem));
  const sought = claim.sought.map((each) => {
    const one = withoutLoneSynonyms(each, claim.tokens);
    const { value, acronym } = claim.tokens[one.term.at]!;
    if (one.term.role !== "content" || value !== undefined || acronym) return one;
    const others = forms.memo(one.term.word).filter((stem) => !said.has(stem));
    return { ...one, keys: new Map([...others.map((stem) => [stem, SURENESS] as const), ...one.keys]) };
  });
  return { ...claim, sought };
}
