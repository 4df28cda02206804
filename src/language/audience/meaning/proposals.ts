import type { Choice } from "../choosing/choice.js";
import { choose, chooseByShape, presupposes } from "../choosing/choose.js";
import { sideOf } from "../choosing/qualifiers.js";
import { type Alignment, align } from "../grounding/align.js";
import { asAskedBy } from "../grounding/candidates.js";
import { type Claim, claimsOf } from "../grounding/claim.js";
import { withForms } from "../grounding/forms.js";
import type { Option } from "../questionnaire/options.js";
import { hasBarePoints, pointsOf } from "../questionnaire/shape.js";
import { lackedBy, type Match, matchOf, mayBeTurned } from "../scoring/match.js";
import { isHabit, isNegation } from "../wording/terms.js";
import type { Token } from "../wording/tokens.js";
import type { Listed } from "./shortlist.js";

/** Some answers that a claim may mean. */
export interface Proposal {
  match: Match;
  /** How they were picked: by the claim's own words, as one side of the question, or as an answer that is like it. */
  by: "words" | "side" | "answer";
}

const MOST_MEASURED = 12;

const runsOn = ({ sought }: Claim): boolean =>
  sought.some(({ term }) => /wards$/.test(term.role) || term.word === "least");

/** Its frequency lies outside its negation: "often cannot sleep", but not "cannot often sleep". */
function countsFailures({ amount, sought }: Claim): boolean {
  const first = sought.find(({ term }) => isHabit(term.role) || isNegation(term.role));
  return amount ? amount.unit?.measure === "times" && !amount.per : first !== undefined && isHabit(first.term.role);
}

/** A claim that says how much or how often cannot be turned round: "rarely happy" is not "often sad". */
function sidesOf(alignment: Alignment): (Choice | undefined)[] {
  const { claim, profile } = alignment;
  const { shape, options, question } = profile;
  if (shape === "ranking" || shape === "list") return [];
  // Those who "always eat breakfast" never skip it.
  const never = { ...alignment, claim: { ...claim, habit: undefined, negated: true, flat: true } };
  const reversed = claim.habit === "always" && !claim.negated ? [chooseByShape(never, { affirms: false, fit: 1 })] : [];
  // To be unable to pay "at least once" is to have fallen behind that often.
  const counted = claim.negated && countsFailures(claim) ? [chooseByShape(alignment, { affirms: true, fit: 1 })] : [];
  if (claim.amount ?? claim.rate ?? claim.habit)
    return [chooseByShape(alignment, { affirms: !claim.negated, fit: 1 }), ...reversed, ...counted];
  if (runsOn(claim)) return [];
  const sized =
    claim.strength ?? claim.tokens.some(({ word }) => /^(?:most|half|all|many|few|multi|several)$/.test(word));
  // A level of 0 is not "none", as a count of 0 is.
  if (
    shape === "number" &&
    !sized &&
    !/\b(?:highest|grade|level)\b/i.test(question.label) &&
    question.answers.some(({ band }) => band && !band.min)
  )
    return [{ gt: 0 }, { lte: 0 }].map((range) => ({ options, range }));
  // Those who were not asked may lack a thing, but they did not do one.
  const lacks = (claim.negated || claim.noun) && !presupposes(alignment);
  return [true, false]
    .map((affirms) => chooseByShape(alignment, { affirms, fit: 1 }))
    .map((choice) => choice && { ...choice, lacking: choice.lacking && lacks });
}

/** Those who buy "a lot less" are cutting back, if those who buy "a little less" are. */
function sideAround(option: Option, alignment: Alignment): readonly Option[] {
  const points = pointsOf(alignment.profile.options);
  if (hasBarePoints(points)) return sideOf(alignment, [option]);
  const [at, middle] = [points.indexOf(option), (points.length - 1) / 2];
  if (at < 0 || at === middle) return [option];
  const side = points.filter((_, place) => (place - middle) * (at - middle) > 0);
  // So are those who buy "a little less", unless the claim says by how much.
  const alike =
    !alignment.claim.strength && side.every(({ tokens }) => tokens.at(-1)!.word === option.tokens.at(-1)!.word);
  return alike ? side : at < middle ? points.slice(0, at + 1) : points.slice(at);
}

function answersOf(alignment: Alignment, listed: Listed): Choice[] {
  const { claim, profile } = alignment;
  const { shape } = profile;
  if ((claim.amount ?? claim.rate) || runsOn(claim)) return [];
  // Beside a yes and a no, an answer stands alone where it leans neither way, or is one of several such as "Yes, at work".
  const isKind = ({ tokens, lean }: Option): boolean =>
    /^(?:yes|no)$/.test(tokens[0]!.word) && profile.options.filter((other) => other.lean === lean).length > 1;
  const alone = listed.options.filter(
    (option) =>
      shape === "list" ||
      shape === "spectrum" ||
      (!(option.amount ?? option.rate ?? option.habit) && (!option.lean || isKind(option))),
  );
  // Those who do not "repay in full" gave one of several other answers, and the model would be asked of just one.
  const rest = claim.negated && shape === "list" && profile.question.type === "single" && profile.options.length > 2;
  return alone
    .filter(({ lean = 0 }) => !rest || lean < 0)
    .flatMap((option) => {
      const named: Choice = { options: shape === "spectrum" ? sideAround(option, alignment) : [option], named: 1 };
      // Of a single choice, the rest would be taken unheard.
      return claim.negated && profile.question.type === "multi"
        ? [named, { ...named, not: true, lacking: true }]
        : [named];
    });
}

/** Every way in which some claims may pick from a question, though it lacks some of their words. */
export function proposalsOf(claims: readonly Claim[], listed: Listed): Proposal[] {
  const { profile } = listed;
  // Where the question measures, a claim's number or frequency is no mere word.
  const measures = profile.shape === "frequency" || profile.shape === "bands" || profile.shape === "number";
  const measured = claims.filter(({ amount, rate }) => amount ?? rate);
  return (measures && measured.length ? measured : claims).flatMap((claim) => {
    const alignment = align(asAskedBy(claim, profile), profile);
    const proposed = (by: Proposal["by"], choices: readonly (Choice | undefined)[]): Proposal[] =>
      choices.flatMap((choice) =>
        choice && (choice.range ?? choice.options.length) ? [{ match: matchOf(alignment, choice), by }] : [],
      );
    const worded = proposed("words", [choose(alignment)]);
    // Only a word that the question lacks, or a negation in it, can turn the claim to the other side.
    const settled = worded.some(({ match }) => !lackedBy(match).length && !mayBeTurned(match));
    return [
      ...worded,
      ...proposed("side", settled ? [] : sidesOf(alignment)),
      ...proposed("answer", answersOf(alignment, listed)),
    ];
  });
}

/** Where some words set a threshold, a question that cannot count it is no rival to one that can. */
export function ableToMeasure(tokens: readonly Token[], shortlist: readonly Listed[]): readonly Listed[] {
  const claims = claimsOf(tokens).map(withForms);
  if (!claims.every(({ amount, rate }) => amount ?? rate)) return shortlist;
  return shortlist.slice(0, MOST_MEASURED).filter((listed) => proposalsOf(claims, listed).length);
}
