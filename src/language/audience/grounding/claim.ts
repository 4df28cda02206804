import { STRENGTH } from "../questionnaire/lean.js";
import { type Amount, amountsIn } from "../wording/amounts.js";
import { type Habit, lexicon } from "../wording/lexicon.js";
import { periodIn, type Rate, rateIn, windowIn } from "../wording/rates.js";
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
  neutral: boolean;
  /** It takes in the past too: "have ever smoked". */
  ever: boolean;
  /** It denies the past too: "have never smoked". */
  neverDid: boolean;
  opining: boolean;
  /** It is a bare noun for people: "teachers". */
  noun: boolean;
  /** It takes a frequency or a range as mere words, which is the second choice. */
  literal?: boolean;
}

export const SURENESS = { exact: 1, equivalent: 0.93, agent: 0.93, member: 0.9, similar: 0.8, apart: 0.65 };

const MEASURING = /^(?:taller|heavier|lighter)$/;
const SIZING = /^(?:small|smaller|large|larger|big|bigger)$/;
const AGENT = /(?<=.{3})(?:ers?|ors?|ees?|ists?|ians?|ites?|goers?)$/;

const DEMONYM = /^(\p{Lu}\p{Ll}{2,}?)i?ans$/u;

/** "Smokers" smoke, "Dubliners" are in Dublin, and "Bavarians" in Bavaria. */
function agentRoots(token: Token): Token[] {
  const [, place] = (token.inHead && token.typed?.match(DEMONYM)) || [];
  if (place && !token.places && !lexicon().equivalents.whole([token]))
    return ["", "a", "as", "ia", "io", "y"].map((ending) => tokenOf(place.toLowerCase() + ending));
  if (!token.inHead || !AGENT.test(token.word) || !isPlural(token) || lexicon().equivalents.whole([token])) return [];
  const root = token.word.replace(AGENT, "");
  // "Bakers" bake: a short root would have doubled its last letter.
  const short = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(root);
  return (short ? [`${root}e`] : [root, `${root}ing`, `${root}y`, root.replace(/(?<=th|st)ern$/, "")]).map(tokenOf);
}

function soughtOf(term: Term, token: Token): Sought {
  const sureness = (key: string): number =>
    key.startsWith("~")
      ? SURENESS.similar
      : /^[=>^]/.test(key)
        ? SURENESS.equivalent
        : term.idiom
          ? SURENESS.apart
          : SURENESS.exact;
  // A smartphone is a phone, but a question about phones does not find those who have one.
  const own = term.keys.filter((key) => !(key.startsWith("~") && term.memberOf.length) && !key.startsWith("^"));
  if (token.acronym) own.push(`^${token.word}`);
  const roots = agentRoots(token);
  const keys = new Map([
    ...roots
      .flatMap((root) => [root.stem, lexicon().equivalents.whole([root]) ?? root.stem])
      .map((key): [string, number] => [key, SURENESS.agent]),
    ...term.groups.map((key): [string, number] => [key, SURENESS.member]),
    // Two words are sought as one, and one as two.
    ...own.map((key): [string, number] => [key.replace(/^\+/, ""), sureness(key)]),
    [`+${token.stem}`, SURENESS.exact],
  ]);
  const household = token.inHead && lexicon().households.whole([token]) && isPlural(token);
  return {
    term,
    keys,
    needed:
      (term.role === "content" && !household && !roots.some((root) => lexicon().light.whole([root]))) ||
      term.word === "most",
  };
}

/** The "Go" of "Go developers" is a name, though elsewhere it says nothing. */
function isName({ role, word }: Term, { capital, inHead }: Token): boolean {
  return (
    role === "filler" &&
    !word.includes(" ") &&
    (capital === true || (inHead === true && /^(?:go|make|take|get|keep|hold)$/.test(word)))
  );
}

/** "Received" often says nothing, but not in "sent or received". */
function isAlternative({ role, word, at }: Term, tokens: readonly Token[]): boolean {
  return role === "filler" && tokens[at - 1]?.word === "or" && /^(?:receiv|giv|gave)/.test(word);
}

/** So in "tried yoga", but not in "tried to quit" or "served in the navy". */
function isImpliedVerb({ at }: Term, tokens: readonly Token[]): boolean {
  const object = tokens[at + 1] && !/^(?:to|in|at|as|on|for|with|and|or|but)$/.test(tokens[at + 1]!.word);
  return Boolean(object && !tokens[at]!.inHead && lexicon().impliedVerbs.whole([tokens[at]!]));
}

type Span = { start: number; end: number } | undefined;

function claimOf(tokens: readonly Token[], measures: Pick<Claim, "rate" | "amount">): Claim {
  const window = windowIn(tokens);
  // "Three hours of TV a day".
  const period = measures.amount && !measures.amount.per ? periodIn(tokens, measures.amount.end) : undefined;
  const amount = period ? { ...measures.amount!, per: period.days } : measures.amount;
  const spans: Span[] = [measures.rate, amount, window, period];
  const isMeasure = (at: number): boolean => spans.some((span) => span && at >= span.start && at < span.end);
  // A measure's words still tell questions apart ("hours"), but ask nothing of one, and "no more than" negates nothing.
  const all = termsIn(tokens);
  // The number says how small "small firms of under 25 staff" are.
  const terms = all.filter(({ at, word }) => !isMeasure(at) && !(amount && !amount.bare && SIZING.test(word)));
  const hints = all.filter(({ at, role }) => isMeasure(at) && role === "content" && tokens[at]!.value === undefined);
  const roles = terms.map(({ role }) => role);
  // In "feel that they belong", a light verb is all there is.
  const sole = roles.some((role) => role === "content" || role === "pole" || role === "relation")
    ? undefined
    : terms.findLast(({ role, word }) => role === "filler" && !word.startsWith("current"));
  const degree = roles.find(isDegree);
  const text = textOf(tokens);
  const formerly = roles.includes("formerly");
  return {
    tokens,
    sought: [
      ...terms.map((term) => {
        const sought = soughtOf(
          isName(term, tokens[term.at]!) || isAlternative(term, tokens) || term === sole
            ? { ...term, role: "content" }
            : term,
          tokens[term.at]!,
        );
        return isImpliedVerb(term, tokens) ? { ...sought, needed: false } : sought;
      }),
      ...hints.map((term) =>
        soughtOf(MEASURING.test(term.word) ? term : { ...term, role: "filler" }, tokens[term.at]!),
      ),
    ],
    negated: roles.filter(isNegation).length % 2 === 1 && !formerly,
    flat: roles.includes("denial") || /\bat all\b|\bnot \w+ any\b(?! more| \w+er\b)/.test(text),
    strength: degree ? STRENGTH[degree] : terms.some(({ pole }) => pole?.strong) ? STRENGTH.strong : undefined,
    habit: roles.find(isHabit),
    rate: measures.rate,
    amount,
    neutral: roles.includes("neutral"),
    window: window?.days,
    formerly,
    ever: /\bever\b|\b(?:have|has) (?:had|been|\w+ed)\b(?!.* for .*\b(?:year|month)s?\b)/.test(text),
    neverDid: /\b(?:ha(?:ve|s) never|never \w{2,}e(?:d|rs))\b/.test(text),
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
  // A number apart from the frequency stays among the words, so that it is not lost.
  const apart = amount && rate && (amount.end <= rate.start || amount.start >= rate.end);
  const measured = claimOf(tokens, { rate, amount: apart ? undefined : amount });
  const compared = amount && (amount.range.gte === undefined || amount.range.lte === undefined);
  const bounded = rate && (rate.range.gte === undefined || rate.range.lte === undefined);
  const unnumbered = apart && !bounded ? [claimOf(tokens, { amount })] : [];
  const total = amount && tokens[amount.start - 1]?.word === "all";
  return compared || bounded || total
    ? [measured, ...unnumbered]
    : [
        measured,
        ...unnumbered,
        { ...claimOf(tokens, {}), literal: Boolean(rate) || amount?.range.gte !== amount?.range.lte },
      ];
}
