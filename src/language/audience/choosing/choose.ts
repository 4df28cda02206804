import { type Aligned, type Alignment, isMeaningful, matchedIn } from "../grounding/align.js";
import type { Option } from "../questionnaire/options.js";
import { pointsOf } from "../questionnaire/shape.js";
import { isNegation, type Term } from "../wording/terms.js";
import { type Token, textOf } from "../wording/tokens.js";
import { chooseAmount } from "./amount.js";
import { chooseAllBut, chooseAny, chooseSeveral } from "./any.js";
import type { Choice } from "./choice.js";
import { chooseDirection } from "./direction.js";
import { chooseFrequency } from "./frequency.js";
import { ASKS_WHY, chooseNamed } from "./named.js";
import { namingTerms } from "./naming-terms.js";
import { chooseNotBeyond, runOn } from "./onwards.js";
import { type Polarity, polarityOn } from "./polarity.js";
import { chooseQuoted } from "./quoted.js";
import { chooseRank } from "./rank.js";
import { chooseRecent } from "./recency.js";
import { chooseRival } from "./rivals.js";
import { chooseStance } from "./stance.js";
import { middleOf } from "./strength.js";
import { missesTurn } from "./turning-words.js";
import { asksForUnsure, chooseUnsure } from "./unsure.js";

/** A point between two that are taken belongs too, though its words were not understood. */
function withoutGaps({ profile }: Alignment, choice: Choice | undefined): Choice | undefined {
  const points = pointsOf(profile.options);
  const taken = points.flatMap((point, at) => (choice?.options.includes(point) ? [at] : []));
  const unknown = points
    .slice(taken[0] ?? 0, taken.at(-1) ?? 0)
    .filter(({ rate, habit, never }) => !(rate ?? habit ?? never));
  return choice && { ...choice, options: [...new Set([...choice.options, ...unknown])] };
}

/** For a claim that affirms or denies the label, by the shape of the answers. */
export function chooseByShape(alignment: Alignment, polarity: Polarity): Choice | undefined {
  const { claim, profile } = alignment;
  const { shape, options, question } = profile;
  if (claim.neutral && shape !== "stance") return undefined;
  // "Did you smoke in the past?" is put to those who do not now.
  if (claim.formerly && profile.tense === "past" && question.routedFrom)
    return chooseByShape({ ...alignment, claim: { ...claim, formerly: false, ever: true } }, polarity);
  if (shape === "frequency") return withoutGaps(alignment, chooseFrequency(alignment, polarity));
  if (question.type === "multi" && claim.amount) return chooseSeveral(alignment, polarity.affirms);
  if (shape === "number" || shape === "bands" || claim.amount) return chooseAmount(alignment, polarity);
  if (claim.rate) {
    const same = options.filter(({ rate }) => rate && rate.range.gte === claim.rate!.range.gte);
    return { options: same, not: !polarity.affirms };
  }
  if (shape === "stance") return chooseStance(alignment, polarity);
  const high = claim.sought.some(({ term }) => term.pole?.quality === "high");
  if (high && pointsOf(options).length) return chooseAmount(alignment, polarity);
  const plain = !claim.habit && !claim.formerly && !claim.strength && polarity.fit === 1;
  return plain ? chooseAny(alignment, polarity.affirms) : undefined;
}

/** "But", or a "yet" that means it. */
function isTurn({ word }: Token, at: number, tokens: readonly Token[]): boolean {
  if (word !== "yet") return word === "but";
  return at > 0 && at < tokens.length - 1 && !/^(?:not|as)$/.test(tokens[at - 1]!.word);
}

function chooseAnswers(alignment: Alignment): Choice | undefined {
  const { claim, profile } = alignment;
  if (asksForUnsure(alignment)) return chooseUnsure(alignment);
  if (profile.shape === "ranking") return chooseRank(alignment);
  if (claim.neutral && profile.shape === "spectrum") return { options: middleOf(profile.options), not: claim.negated };
  const special = chooseRecent(alignment) ?? chooseQuoted(alignment) ?? chooseDirection(alignment);
  if (special) return special;
  // "Heard of it but never used it" is two claims, unless one answer says it all.
  if (claim.tokens.some(isTurn) && !profile.tokens.some(isTurn)) return undefined;
  const allBut = chooseAllBut(alignment);
  if (allBut) return allBut;
  const naming = namingTerms(alignment);
  if (naming.length) return chooseNamed(alignment, naming);
  const polarity = polarityOn(alignment);
  return polarity && chooseByShape(alignment, polarity);
}

/** "Only at home" is nowhere else, which a multi-select can tell and one item of a grid cannot. */
function exclusive({ claim, profile }: Alignment, choice: Choice): Choice | undefined {
  const isOnly = ({ word }: Token): boolean => /^(?:only|exclusively|solely)$/.test(word);
  const saying = choice.options.filter(({ tokens }) => tokens.some(isOnly));
  if (claim.tokens.some(isOnly) && saying.length && !claim.amount) return { ...choice, options: saying };
  const worded = profile.tokens.some(isOnly);
  if (!claim.tokens.some(isOnly) || worded || (claim.amount ?? claim.rate ?? claim.habit ?? claim.strength))
    return choice;
  if (profile.question.type !== "multi") return profile.question.grid ? undefined : choice;
  const others = profile.options.filter((option) => !choice.options.includes(option) && !option.never);
  return choice.not ? undefined : { ...choice, without: others };
}

/** Those who gave the answer "Both" gave the one that is named too. */
function withBoth({ claim, profile }: Alignment, choice: Choice): Choice {
  const partial = claim.strength !== undefined || claim.tokens.some(({ word }) => /^(?:only|prefers?)$/.test(word));
  if (choice.named === undefined || !choice.options.length || partial) return choice;
  const both = profile.options.filter(({ tokens }) => /^(?:yes , )?both$/.test(textOf(tokens)));
  const alone = both.length > 0 && !choice.not && claim.tokens.some(({ word }) => word === "both");
  return { ...choice, options: alone ? both : [...new Set([...choice.options, ...both])] };
}

/** "No red meat" denies less than "No meat" does, so it is left where that is an answer too. */
function withWholeDenials(alignment: Alignment, choice: Choice): Choice {
  const deniesOneKind = (option: Option): boolean => {
    const denied = [...matchedIn(alignment, option)].filter(({ negated, role }) => negated && role === "content");
    const narrows = (term: Term): boolean => term.role === "content" && denied.every(({ at }) => at === term.at + 1);
    return denied.length > 0 && option.terms.some(narrows);
  };
  const options = choice.options.filter((option) => !deniesOneKind(option));
  return options.length && !choice.not ? { ...choice, options } : choice;
}

/** "Other manufacturing" is only what the answers above it leave of manufacturing. */
export function isRemainder({ claim, profile }: Alignment, { options, named }: Choice): boolean {
  // Where several are listed, "another country" is any but this one.
  const other =
    profile.options.length > 2 && /\banother country\b/.test(textOf(claim.tokens)) ? /^other$/ : /^(?:an)?other$/;
  const said = claim.tokens.some(({ word, acronym }) => acronym ?? other.test(word));
  return named !== undefined && !said && options.every(({ tokens }) => /^(?:any |some )?other\b/.test(textOf(tokens)));
}

/** On a question that asks why, the reason picks the answer: in "do not vote because of work", no work is denied. */
function byReason(alignment: Alignment): Alignment {
  const { claim, profile } = alignment;
  const because = claim.tokens.findIndex(({ word }) => word === "because");
  const isDenial = ({ term }: Aligned): boolean => isNegation(term.role);
  const terms = alignment.terms.filter(({ term }) => term.at > because);
  const denied = alignment.terms.some((aligned) => isDenial(aligned) && !terms.includes(aligned));
  if (!denied || !ASKS_WHY.test(profile.question.label)) return alignment;
  return { profile, terms, claim: { ...claim, negated: terms.some(isDenial), flat: false } };
}

/** Those "whose car is not red" or who "do not wash their car" have one, those who "drive without insurance" drive, and those who "could not park" tried. */
export function presupposes({ claim, terms }: Alignment): boolean {
  const without = claim.tokens.findIndex(({ word }) => word === "without");
  const affirmed = terms.some(
    (aligned) => isMeaningful(aligned) && aligned.term.at < without && !claim.tokens[aligned.term.at]!.inHead,
  );
  return (
    affirmed ||
    /\b(?:whose|when they|with an? not|could not|unable|not always|not \w+(?: \w+)? their)\b/.test(textOf(claim.tokens))
  );
}

/** The answers that a claim takes from a question, if it can be read there at all. */
export function choose(whole: Alignment): Choice | undefined {
  const alignment = byReason(whole);
  const settled = chooseRival(alignment) ?? chooseNotBeyond(alignment);
  const found = settled ?? chooseAnswers(alignment);
  const answers =
    found && !isRemainder(alignment, found) ? withBoth(alignment, withWholeDenials(alignment, found)) : undefined;
  const extended = settled ?? (answers && runOn(alignment, answers));
  const choice = extended && exclusive(alignment, extended);
  if (choice && missesTurn(alignment, choice)) return undefined;
  return choice && presupposes(alignment) ? { ...choice, lacking: false } : choice;
}
