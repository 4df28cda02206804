import { LRUCache } from "lru-cache";
import { stemOf } from "../../words/terms.js";
import { kinOf } from "../meaning/word-kin.js";
import type { Claim } from "./claim.js";

const SURENESS = 0.92;

const forms = new LRUCache<string, string[]>({
  max: 5000,
  memoMethod: (word) => [...kinOf(word)].flatMap(([other, kinship]) => (kinship === "form" ? stemOf(other) : [])),
});

/** A claim whose words are also sought in the other forms of their roots: "obey" as "obedience". */
export function withForms(claim: Claim): Claim {
  const said = new Set(claim.tokens.map(({ stem }) => stem));
  const sought = claim.sought.map((one) => {
    const { value, acronym } = claim.tokens[one.term.at]!;
    if (one.term.role !== "content" || value !== undefined || acronym) return one;
    const others = forms.memo(one.term.word).filter((stem) => !said.has(stem));
    return { ...one, keys: new Map([...others.map((stem) => [stem, SURENESS] as const), ...one.keys]) };
  });
  return { ...claim, sought };
}
