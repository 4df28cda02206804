import type { Dataset } from "../../../survey/dataset.js";
import { sensesOf } from "../../words/wordnet.js";
import { canBeVerb, isVerb, namesPeople } from "../meaning/word-kin.js";
import { generationsOf, isAnyone, isGender, names } from "../people/names.js";
import { lexicon } from "../wording/lexicon.js";
import { isPlural, type Token, textOf, tokensOf } from "../wording/tokens.js";

const OPENS_CLAUSE = new Set([
  "who",
  "whose",
  "whom",
  "that",
  "which",
  "where",
  "with",
  "without",
  "except",
  "excluding",
  "but",
]);
const CONJUNCTIONS = new Set(["or", "and", ",", "/", "nor"]);
const PREPOSITIONS =
  /^(?:in|from|aged|ages?|on|at|of|over|under|above|below|between|older|younger|across|outside|not|born|\()$/;
const ADVERB = /^(?:still|now|currently|already|never)$/;
const LEADING_ADVERB = /^(?:very|still|ever|often|always|\w{4,}ly)$/;
const ONLY_PREDICATE = /^(?:had|was|were|did|can|could|will|would|against)$/;
const DETERMINER = /^(?:an?|the|their|it|more|less|\d+)$/;
const PARTICIPLE = /.{3}(?:ed|ing)$/;

export const isConjunction = (token: Token | undefined): boolean => CONJUNCTIONS.has(token?.word ?? "");

const OPENS_PREDICATE =
  /^(?:who|that|whose|are|is|were|was|have|has|had|do|does|did|can|could|will|would|also|still|with|without|in|from|aged|over|under|between|not|only)$/;

/** After "and" or "or": whether something new is said ("and drink"), where the last verb might go on ("and the army"). */
export function opensPredicate(tokens: readonly Token[], at: number): boolean {
  const token = tokens[at];
  if (!token || OPENS_PREDICATE.test(token.word)) return true;
  const { markers, poles, relations, light } = lexicon();
  const known = [markers, poles, relations, light].some((book) => book.at(tokens, at).length);
  return !token.capital && (known || token.word.endsWith("ed") || (!isPlural(token) && canBeVerb(token.word)));
}

/** Whether each token is part of a word for a gender, a generation or anyone. */
export function personWords(tokens: readonly Token[], dataset: Dataset): boolean[] {
  const marks = tokens.map((token) => isAnyone(token) || isGender(token));
  for (const { start, end } of generationsOf(dataset).longest(tokens)) marks.fill(true, start, end);
  return marks;
}

/** The dictionary lacks many, such as "gamers". */
export function isPersonNoun(token: Token): boolean {
  return namesPeople(token.word) || token.word === "olds" || (isPlural(token) && !sensesOf(token.word, 1).length);
}

export const isAdjective = ({ word }: Token): boolean => sensesOf(word, 1).some(({ part }) => part === "a");

/** A plural, as "over 45s" is too. */
const isNoun = (tokens: readonly Token[], at: number): boolean =>
  isPlural(tokens[at]!) || (tokens[at]!.word === "'s" && tokens[at - 1]?.value !== undefined);

/** "Unhappy with", "hit by", "put off". */
function opensComplement(tokens: readonly Token[], at: number): boolean {
  const [token, next] = [tokens[at]!, tokens[at + 1]?.word ?? ""];
  const governs = /^(?:with|by|about|of|to|off|at|in|on|for)$/.test(next);
  return governs && !isPlural(token) && (isAdjective(token) || canBeVerb(token.word));
}

/** "Would buy a fake", "against peak pricing", "very likely to switch": all of it is said of people who go unnamed. */
function lacksHead(tokens: readonly Token[], end: number, persons: readonly boolean[]): boolean {
  const start = tokens.findIndex(({ word }) => !LEADING_ADVERB.test(word));
  const [first, head] = [tokens[start], tokens.slice(0, end)];
  if (!first || tokens[start + 1]?.tied) return false;
  if (ONLY_PREDICATE.test(first.word)) return true;
  const namesThem = (token: Token, at: number): boolean =>
    persons[at]! || /^(?:,|'s)$/.test(token.word) || ((isPlural(token) || at === end - 1) && isPersonNoun(token));
  if (end < 3 || isPlural(first) || head.some(namesThem)) return false;
  const hasObject = canBeVerb(first.word) && DETERMINER.test(tokens[start + 1]?.word ?? "");
  return isVerb(first.word) || hasObject || opensComplement(tokens, start);
}

/** Where the noun phrase that names the people ends, and what is said about them begins. */
export function headEnd(tokens: readonly Token[], dataset: Dataset): number {
  const persons = personWords(tokens, dataset);
  const end = nounPhraseEnd(tokens, persons);
  return end && lacksHead(tokens, end, persons) ? 0 : end;
}

function nounPhraseEnd(tokens: readonly Token[], persons: readonly boolean[]): number {
  let named = false;
  for (const [at, token] of tokens.entries()) {
    if (token.tied) {
      named ||= isPlural(token);
      continue;
    }
    const previous = tokens[at - 1];
    if (
      OPENS_CLAUSE.has(token.word) ||
      tokens[at + 1]?.word === "whom" ||
      (at === 0 && !tokens[1]?.tied && /^(?:has|have|is|are|do|does|never|owns|uses|likes)$/.test(token.word))
    )
      return at;
    if (previous && (named || persons[at - 1]) && PREPOSITIONS.test(token.word) && !isConjunction(previous)) return at;
    const noun = previous && isNoun(tokens, at - 1);
    const aged = noun && token.value !== undefined && isPersonNoun(previous);
    const certain = noun && (persons[at - 1] || aged || lexicon().households.whole([previous]));
    if (
      noun &&
      !isConjunction(token) &&
      !persons[at] &&
      (certain ? !isPlural(token) || token.value !== undefined : PARTICIPLE.test(token.word))
    )
      return at;
    if (noun && ADVERB.test(token.word)) return at;
    if (noun && isPersonNoun(previous) && !persons[at] && opensComplement(tokens, at)) return at;
    if (
      previous &&
      persons[at - 1] &&
      !persons[at] &&
      PARTICIPLE.test(token.word) &&
      !tokens.slice(at + 1, at + 3).some(isPlural)
    )
      return at;
    named ||= isNoun(tokens, at) || persons[at]!;
  }
  return tokens.length;
}

/** Marks the head, and spells out its compound nouns: "mums" are female parents. */
export function withHead(tokens: readonly Token[], dataset: Dataset): Token[] {
  const end = headEnd(tokens, dataset);
  const head = tokens.slice(0, end).flatMap((token, at) => {
    const last = at === end - 1 || isConjunction(tokens[at + 1]);
    const noun = isPlural(token) || (last && end === tokens.length && !PARTICIPLE.test(token.word));
    const spelled = noun ? names().gendered.whole([token]) : undefined;
    return spelled && !token.tied
      ? tokensOf(spelled).map((word, i) => ({ ...word, typed: i ? "" : token.typed }))
      : [token];
  });
  // "Single mums" are single parents, which is more than to be single and a parent.
  const lone = head.findIndex((_, at) =>
    /^(?:single|lone|sol[eo]) (?:fe)?male parents$/.test(textOf(head.slice(at, at + 3))),
  );
  if (lone >= 0) head.splice(lone, 2, head[lone + 1]!, head[lone]!);
  // "Stay-at-home mums" and "mums who stay at home" alike keep the gender apart from the rest.
  return [
    ...head.map((token) => ({ ...token, inHead: true, wholeHead: head.length === 1 })),
    ...tokens.slice(end).map((token) => ({ ...token, inHead: false })),
  ];
}
