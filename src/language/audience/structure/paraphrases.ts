import { isEnglishWord } from "../../words/typos.js";
import { names } from "../people/names.js";
import { amountsIn } from "../wording/amounts.js";
import { lexicon } from "../wording/lexicon.js";
import { termsIn } from "../wording/terms.js";
import { type Token, tokenOf, tokensOf } from "../wording/tokens.js";
import { isMoney } from "../wording/units.js";
import { isConjunction } from "./head.js";

/** Some words said another way, and how far down the list of ways it is. */
interface Paraphrase {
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

/** "Debt-free" is "no debt". */
function freeOf(tokens: readonly Token[]): Paraphrase[] {
  const at = tokens.findIndex(({ word, tied }, i) => word === "free" && i > 0 && (tied || i === tokens.length - 1));
  return at < 0
    ? []
    : [{ tokens: tokens.toSpliced(at - 1, 2, tokenOf("no"), { ...tokens[at - 1]!, inHead: false }), place: 0 }];
}

const LONGEST_CLASS = 3;

/** "A scheduler such as Slurm" may be put as "Slurm". */
function byExample(tokens: readonly Token[]): Paraphrase[] {
  const at = tokens.findIndex(({ word }, i) => word === "such" && tokens[i + 1]?.word === "as");
  const lengths = Array.from({ length: Math.min(LONGEST_CLASS, Math.max(0, at)) }, (_, i) => i + 1);
  return lengths.map((length, place) => ({ tokens: tokens.toSpliced(at - length, length + 2), place }));
}

/** A bare sum of money is an income, and a bare length of time is how long they have been there. */
function byUnit(tokens: readonly Token[]): Paraphrase[] {
  const [amount] = amountsIn(tokens);
  const subject = isMoney(amount?.unit)
    ? "income"
    : amount?.unit?.measure === "time" && !amount.per
      ? "worked"
      : undefined;
  const bare = termsIn(tokens).every(
    ({ at, role }) => role !== "content" || tokens[at]!.inHead || (amount && at >= amount.start && at < amount.end),
  );
  return subject && bare ? [{ tokens: tokens.toSpliced(amount!.start, 0, tokenOf(subject)), place: 0 }] : [];
}

/** Plainer ways to say some words, each with one of the group's names replaced. */
export function paraphrasesOf(tokens: readonly Token[]): Paraphrase[] {
  const renamed = names()
    .paraphrases.longest(tokens)
    .filter(({ start, end }) => !tokens[end]?.tied && !isConjunction(tokens[end]) && !isConjunction(tokens[start - 1]))
    .flatMap(({ start, end, meaning }) =>
      meaning.map((plainer, place) => ({ tokens: tokens.toSpliced(start, end - start, ...tokensOf(plainer)), place })),
    );
  return [...renamed, ...withoutPrefixes(tokens), ...freeOf(tokens), ...byExample(tokens), ...byUnit(tokens)];
}
