import { isEnglishWord } from "../../words/typos.js";
import { names } from "../people/names.js";
import { lexicon } from "../wording/lexicon.js";
import { type Token, tokenOf, tokensOf } from "../wording/tokens.js";

/** Some words said another way, and how far down the list of ways it is. */
export interface Paraphrase {
  tokens: Token[];
  place: number;
}

/** "Unvaccinated" is "not vaccinated". */
function withoutPrefixes(tokens: readonly Token[]): Paraphrase[] {
  return tokens.flatMap((token, at) => {
    const [, rest] = token.word.match(/^(?:un(?=.{3,}(?:ed|ing|able|ful|al|ive|y)$)|non(?=.{4}))(.+)$/) ?? [];
    if (!rest || lexicon().poles.whole([token]) || lexicon().equivalents.whole([token]) || !isEnglishWord(rest))
      return [];
    return [{ tokens: tokens.toSpliced(at, 1, tokenOf("not"), { ...token, ...tokenOf(rest) }), place: 0 }];
  });
}

const LONGEST_CLASS = 3;

/** "A scheduler such as Slurm" may be put as "Slurm". */
function byExample(tokens: readonly Token[]): Paraphrase[] {
  const at = tokens.findIndex(({ word }, i) => word === "such" && tokens[i + 1]?.word === "as");
  const lengths = Array.from({ length: Math.min(LONGEST_CLASS, Math.max(0, at)) }, (_, i) => i + 1);
  return lengths.map((length, place) => ({ tokens: tokens.toSpliced(at - length, length + 2), place }));
}

/** Plainer ways to say some words, each with one of the group's names replaced. */
export function paraphrasesOf(tokens: readonly Token[]): Paraphrase[] {
  const renamed = names()
    .paraphrases.longest(tokens)
    .filter(({ end }) => !tokens[end]?.tied)
    .flatMap(({ start, end, meaning }) =>
      meaning.map((plainer, place) => ({ tokens: tokens.toSpliced(start, end - start, ...tokensOf(plainer)), place })),
    );
  return [...renamed, ...withoutPrefixes(tokens), ...byExample(tokens)];
}
