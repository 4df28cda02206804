import type { SearchIndex } from "../../search/search-index.js";
import { align, isMeaningful } from "../grounding/align.js";
import { claimsOf } from "../grounding/claim.js";
import { essenceOf } from "../people/names.js";
import { glossesIn } from "../wording/glossary.js";
import { lexicon } from "../wording/lexicon.js";
import type { Found } from "../wording/phrase-book.js";
import { isNegation, termsIn } from "../wording/terms.js";
import { type Token, textOf, tokensOf } from "../wording/tokens.js";
import type { Listed } from "./shortlist.js";

const MOST_TRIED = 16;
const MOST_KEPT = 2;
const NO_VECTOR = Promise.resolve(undefined);

const isEveryone = (token: Token): boolean =>
  !essenceOf([token]).length || Boolean(token.inHead && lexicon().households.whole([token]));

const negationsIn = (tokens: readonly Token[]): number => termsIn(tokens).filter(({ role }) => isNegation(role)).length;

/** A clause can stand only for a name for people. What comes before the name is its object: "trout anglers" fish trout. */
function withGloss(tokens: readonly Token[], { start, end, meaning }: Found<string>): Token[] | undefined {
  const gloss = tokensOf(meaning);
  if (!/^(?:who|whose)$/.test(gloss[0]!.word)) {
    const { inHead } = tokens[start]!;
    return tokens.toSpliced(start, end - start, ...gloss.map((token) => ({ ...token, inHead })));
  }
  const before = tokens.slice(0, start).filter((token) => !isEveryone(token));
  if (!tokens.slice(end).every(isEveryone) || !before.every(({ inHead }) => inHead)) return undefined;
  return [...gloss, ...before.map((token) => ({ ...token, inHead: false }))];
}

/** The share of some words that the questionnaire's likest question has. */
async function shareAsked(tokens: readonly Token[], index: SearchIndex): Promise<number> {
  const [hit] = await index.search(textOf(essenceOf(tokens)), { limit: 1, vector: NO_VECTOR });
  return hit ? Math.max(hit.label.words, ...hit.answers.map(({ withLabel }) => withLabel.words)) : 0;
}

/** Some words with a phrase of the glossary put another way, where the questionnaire then has more of them. */
export async function rewordingsOf(
  tokens: readonly Token[],
  likest: Listed | undefined,
  index: SearchIndex,
): Promise<Token[][]> {
  const terms = likest ? align(claimsOf(tokens)[0]!, likest.profile).terms.filter(isMeaningful) : [];
  const isAsked = ({ start, end }: Found<string>): boolean => {
    const own = terms.filter(({ term }) => term.at >= start && term.at < end);
    const links = own.map(({ inLabel, inOptions }) => [inLabel, ...inOptions.values()]);
    return own.length > 0 && links.every((some) => some.some((link) => link?.sureness === 1));
  };
  const glossed = glossesIn(tokens)
    .filter((found) => !isAsked(found))
    .sort((a, b) => b.end - b.start - (a.end - a.start))
    .map((found) => withGloss(tokens, found))
    .filter((own) => own !== undefined)
    // The model cannot read two negations.
    .filter((own) => negationsIn(own) < 2 || negationsIn(own) === negationsIn(tokens));
  const distinct = [...new Map(glossed.map((own) => [textOf(essenceOf(own)), own])).values()].slice(0, MOST_TRIED);
  if (!distinct.length) return [];
  const least = await shareAsked(tokens, index);
  const rated = await Promise.all(distinct.map(async (own) => ({ own, share: await shareAsked(own, index) })));
  return rated
    .filter(({ share }) => share > least)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_KEPT)
    .map(({ own }) => own);
}
