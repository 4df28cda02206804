import { STRENGTH } from "../questionnaire/lean.js";
import { type Amount, amountsIn } from "../wording/amounts.js";
import { type Habit, lexicon } from "../wording/lexicon.js";
import { type Rate, rateIn, windowIn } from "../wording/rates.js";
import { isDegree, isHabit, isNegation, type Term, termsIn } from "../wording/terms.js";
import { isPlural, type Token, textOf, tokenOf } from "../wording/tokens.js";

/** A term of a description, with how surely each key stands for it. */
export interface Sought {
  term: Term;
  keys: Map<string, number>;
  /** A reading must account for it. */
  needed: boolean;
}

/** One thing that a description says of its people: "never drink alcohol", "earn over $100k". */
export interface Claim {
  tokens: readonly Token[];
  sought: Sought[];
  negated: boolean;
  /** Its negation is "never" or "not at all". */
  flat: boolean;
  /** As in `STRENGTH`. */
  strength?: number;
  habit?: Habit;
  rate?: Rate;
  amount?: Amount;
  /** In days. */
  window?: number;
  formerly: boolean;
  /** It takes in the past too: "have ever smoked". */
  ever: boolean;
  opining: boolean;
  /** It is a bare noun for people: "teachers". */
  noun: boolean;
  /** It takes a frequency as mere words, which is the second choice. */
  literal?: boolean;
}

export const SURENESS = { exact: 1, equivalent: 0.93, agent: 0.93, member: 0.9, similar: 0.8 };

const AGENT = /(?<=.{3})(?:ers?|ors?|ees?|ists?|ians?|ites?|goers?)$/;

/** "Smokers" smoke, and "Dubliners" are in Dublin. */
function agentKeys(token: Token): [string, number][] {
  if (!token.inHead || !AGENT.test(token.word) || !isPlural(token)) return [];
  const root = token.word.replace(AGENT, "");
  const forms = [root, `${root}ing`, `${root}y`].map(tokenOf);
  const equivalents = forms.flatMap((form) => lexicon().equivalents.whole([form]) ?? []);
  return [...forms.map(({ stem }) => stem), ...equivalents].map((key) => [key, SURENESS.agent]);
}

function soughtOf(term: Term, token: Token): Sought {
  const sureness = (key: string): number =>
    key.startsWith("~") ? SURENESS.similar : /^[=>]/.test(key) ? SURENESS.equivalent : SURENESS.exact;
  // A smartphone is a phone, but a question about phones does not find those who have one.
  const own = term.keys.filter((key) => !(key.startsWith("~") && term.memberOf.length));
  const keys = new Map([
    ...agentKeys(token),
    ...term.groups.map((key): [string, number] => [key, SURENESS.member]),
    ...own.map((key): [string, number] => [key, sureness(key)]),
  ]);
  const household = token.inHead && lexicon().households.whole([token]) && isPlural(token);
  return { term, keys, needed: (term.role === "content" && !household) || term.word === "most" };
}

type Span = { start: number; end: number } | undefined;

function claimOf(tokens: readonly Token[], measures: Pick<Claim, "rate" | "amount">): Claim {
  const window = windowIn(tokens);
  const spans: Span[] = [measures.rate, measures.amount, window];
  const isMeasure = (at: number): boolean => spans.some((span) => span && at >= span.start && at < span.end);
  // A measure's words still tell questions apart ("hours"), but ask nothing of one, and "no more than" negates nothing.
  const all = termsIn(tokens);
  const terms = all.filter(({ at }) => !isMeasure(at));
  const hints = all.filter(({ at, role }) => isMeasure(at) && role === "content" && tokens[at]!.value === undefined);
  const roles = terms.map(({ role }) => role);
  const degree = roles.find(isDegree);
  const text = textOf(tokens);
  const formerly = roles.includes("formerly");
  return {
    tokens,
    sought: [
      ...terms.map((term) => soughtOf(term, tokens[term.at]!)),
      ...hints.map((term) => soughtOf({ ...term, role: "filler" }, tokens[term.at]!)),
    ],
    negated: roles.filter(isNegation).length % 2 === 1 && !formerly,
    flat: roles.includes("denial") || /\bat all\b/.test(text),
    strength: degree ? STRENGTH[degree] : terms.some(({ pole }) => pole?.strong) ? STRENGTH.strong : undefined,
    habit: roles.find(isHabit),
    ...measures,
    window: window?.days,
    formerly,
    ever: /\bever\b|\b(?:have|has) (?:had|been|\w+ed)\b/.test(text),
    opining: roles.includes("opining") || /\b(?:would|should)\b/.test(text),
    noun: tokens.every(({ inHead }) => inHead),
  };
}

/** The ways to take some words: with a number as a threshold or a frequency, and as part of a name. */
export function claimsOf(tokens: readonly Token[]): Claim[] {
  const window = windowIn(tokens);
  const amounts = amountsIn(tokens).filter(({ start }) => !window || start < window.start || start >= window.end);
  const amount = amounts.find(({ bare }) => !bare) ?? amounts[0];
  const rate = rateIn(tokens);
  if (!amount && !rate) return [claimOf(tokens, {})];
  const measured = claimOf(tokens, { rate, amount: amount?.bare && rate ? undefined : amount });
  const compared = amount && amount.range.gte !== amount.range.lte && !("gte" in amount.range && "lte" in amount.range);
  const unnumbered = rate && amount?.bare ? [claimOf(tokens, { amount })] : [];
  const bounded = rate && rate.range.gte !== rate.range.lte;
  return compared || bounded
    ? [measured]
    : [measured, ...unnumbered, { ...claimOf(tokens, {}), literal: Boolean(rate) }];
}
