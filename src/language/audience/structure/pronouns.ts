import { canBeVerb } from "../meaning/word-kin.js";
import { termsIn } from "../wording/terms.js";
import { type Token, textOf, tokenOf } from "../wording/tokens.js";

const OPENS_CLAUSE = /^(?:who|but|and|yet|though|although|while)$/;
/** After these, "it" stands for what follows: "find it hard to sleep". */
const EMPTY_IT = /^(?:finds?|thinks?|says?|feels?|believes?|fears?|makes?|that|because|if|when|whom|near|around)$/;

const WITHOUT_OBJECT = /\bbut (?:have|do|did) (?:never|not) (been|tried|visited|used?|bought|buy|joined)$/;

const BEFORE_VERB = /^(?:who|have|were|been|not|never|always|often)$/;

/** A pronoun, and the description with what it refers to in its place. */
interface Reference {
  pronoun: string;
  resolved: Token[];
}

/** The last run of words that name something. */
function lastThingIn(tokens: readonly Token[]): Token[] {
  // Those who "tried webpack" did not try "tried webpack".
  const isPredicate = (at: number): boolean =>
    BEFORE_VERB.test(tokens[at - 1]?.word ?? "") && canBeVerb(tokens[at]!.word) && !tokens[at]!.capital;
  const places = termsIn(tokens).flatMap(({ role, at }) => (role === "content" && !isPredicate(at) ? [at] : []));
  const start = places.findLast((at) => !places.includes(at - 1));
  return start === undefined ? [] : tokens.slice(start, places.at(-1)! + 1);
}

/** "Have heard of Monzo but never used it" is "never used Monzo". */
export function referenceIn(tokens: readonly Token[]): Reference | undefined {
  return omissionIn(tokens) ?? missingObjectIn(tokens) ?? pronounIn(tokens);
}

/** "Know Rome but have never been" is "never been to Rome". */
function missingObjectIn(tokens: readonly Token[]): Reference | undefined {
  const clause = tokens.findLastIndex(({ word }) => word === "but");
  const [, verb] = textOf(tokens).match(WITHOUT_OBJECT) ?? [];
  const thing = verb ? lastThingIn(tokens.slice(0, clause)).filter(({ inHead }) => !inHead) : [];
  if (!thing.length) return undefined;
  return { pronoun: verb!, resolved: [...tokens, ...(verb === "been" ? [tokenOf("to")] : []), ...thing] };
}

/** "Do not use AI but plan to" is "plan to use AI". */
function omissionIn(tokens: readonly Token[]): Reference | undefined {
  const clause = tokens.findLastIndex(({ word }) => word === "but" || word === "and");
  const { word } = tokens.findLast((token) => !/^(?:yet|next|time|again|soon)$/.test(token.word)) ?? {};
  if (clause < 0 || !word || !/^(?:to|might|would|not)$/.test(word)) return undefined;
  const start = termsIn(tokens).find(
    ({ role, relation, at }) => !tokens[at]!.inHead && (role === "content" || (relation && relation !== "want")),
  )?.at;
  return start === undefined || start >= clause
    ? undefined
    : { pronoun: word, resolved: [...tokens, ...tokens.slice(start, clause)] };
}

function pronounIn(tokens: readonly Token[]): Reference | undefined {
  const at = tokens.findIndex(({ word, acronym }, i) => {
    const rest = tokens.slice(i + 1).filter(({ word: next }) => !/^(?:yet|anyway|now|,)$/.test(next));
    if (word === "one" || word === "any")
      return !rest.length && !/^(?:than|least|only|just|under|over|number)$/.test(tokens[i - 1]?.word ?? "");
    return /^(?:it|them|him|there)$/.test(word) && !acronym && i > 0 && !EMPTY_IT.test(tokens[i - 1]!.word);
  });
  const clause = tokens.findLastIndex(({ word }, i) => i < at && OPENS_CLAUSE.test(word));
  const thing = clause > 0 ? lastThingIn(tokens.slice(0, clause)) : [];
  // In "parents who say that it matters to them", they are the people themselves.
  const concerns = /\b(?:(?:important|matters?|appl(?:y|ies)|happened) to|helps?|lets?|makes?)$/.test(
    textOf(tokens.slice(0, at)),
  );
  if (!thing.length || (tokens[at]!.word === "them" && (concerns || thing.at(-1)!.inHead))) return undefined;
  const said = thing.map((token) => ({ ...token, inHead: false, wholeHead: false }));
  return { pronoun: tokens[at]!.word, resolved: tokens.toSpliced(at, 1, ...said) };
}
