import { isStopWord } from "../../words/terms.js";
import type { Alignment } from "../grounding/align.js";
import type { Option } from "../questionnaire/options.js";
import { isDegree, isNegation } from "../wording/terms.js";
import { type Token, textOf } from "../wording/tokens.js";
import type { Choice } from "./choice.js";

/** Small words that tell one answer from another. */
const TELLING =
  /^(?:not|no|nor|neither|without|all|than|too|only|very|much|some|both|might|another|other|else|against)$/;
const UNSAID = new Set(["anyone", "opining"]);

function wordingOf(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ word, stem }) =>
    TELLING.test(word) || (!isStopWord(word) && /^[\p{L}\p{N}]/u.test(word)) ? [stem] : [],
  );
}

/** "Agree" stands for its side of a scale, where "Average" and "Legal in all cases" stand for themselves. */
function isGrade({ terms, lean }: Option): boolean {
  const named = terms.filter(({ role }) => role !== "pole" && !isDegree(role) && !isNegation(role));
  const isPhrase = named.length > 1 || (named[0]?.word.endsWith("ing") && !terms.some(({ role }) => isDegree(role)));
  return lean !== 0 && !isPhrase && terms.filter(({ pole }) => pole).length < 2;
}

const offers = (tokens: readonly Token[]): boolean => tokens.some(({ word }) => word === "or");

/** The answer that a claim says word for word, beside words of the label. */
export function chooseQuoted({ claim, profile, terms }: Alignment): Choice | undefined {
  if (profile.shape !== "list" && profile.shape !== "stance") return undefined;
  const spare = terms.filter(({ term, inLabel }) => inLabel ?? (UNSAID.has(term.role) || term.role === "filler"));
  const runs = terms.find(({ term }) => term.role === "upwards" || term.role === "downwards")?.term.at ?? -2;
  const quotes = (option: Option, lead: string): boolean => {
    const own = wordingOf(option.tokens);
    const said = claim.tokens.filter(
      (token, at) => own.includes(token.stem) || !(at === runs + 1 || spare.some(({ term }) => term.at === at)),
    );
    // "Tea or coffee" does not quote "Yes, iced coffee", though the label has the rest.
    if (offers(claim.tokens) && !offers(option.tokens) && runs < 0) return false;
    return own.length > (option.lean === 0 ? 0 : 1) && wordingOf(said).join(" ") === lead + own.join(" ");
  };
  const isSaid = (option: Option): boolean => option.lean === 0 || terms.some(({ inOptions }) => inOptions.has(option));
  const options = profile.options.filter((option) => isSaid(option) && !isGrade(option) && !option.unlabelled);
  const quoted = options.filter((option) => quotes(option, ""));
  // "Own" is only the start of "Own outright".
  const extended = quoted.some((option) =>
    options.some(
      (other) => other !== option && `${wordingOf(other.tokens)},`.startsWith(`${wordingOf(option.tokens)},`),
    ),
  );
  // Those who are "finding it very hard" are finding it hard.
  const isStronger = ({ tokens }: Option): boolean =>
    quoted.some(
      (own) => own.tokens === tokens || textOf(own.tokens) === textOf(tokens.filter(({ word }) => word !== "very")),
    );
  if (quoted.length && !extended)
    return { options: profile.options.filter(isStronger), named: 1, lacking: claim.negated };
  const denied = options.filter((option) => option.lean !== 0 && quotes(option, "not "));
  return denied.length && !quoted.length ? { options: denied, named: 1, not: true, lacking: true } : undefined;
}
