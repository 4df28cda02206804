import { TASTES } from "../knowledge/poles.js";
import { STRENGTH } from "../questionnaire/lean.js";
import type { Option } from "../questionnaire/options.js";
import { isAside } from "../questionnaire/profile.js";
import { endSize, pointsOf } from "../questionnaire/shape.js";
import { lexicon } from "../wording/lexicon.js";
import { isDegree } from "../wording/terms.js";
import { type Aligned, type Alignment, coverage, isMeaningful, matchedIn } from "./align.js";
import type { Choice } from "./choice.js";
import { areKindred } from "./polarity.js";

const WEIGHTS: Record<string, number> = { content: 1, pole: 0.7, relation: 0.4 };
/** More answers than this share a word by chance. */
const MOST_GATHERED = 4;
const STATEMENT_TERMS = 3;

/** How much of an answer's wording the claim says. Words that its neighbours share, or that frame it, count for little. */
export function optionCoverage(alignment: Alignment, option: Option): number {
  const { options, label } = alignment.profile;
  const framing = lexicon().framing.all(option.tokens);
  const weighed = option.terms.map((term) => {
    const stem = term.keys[0];
    const holders =
      options.length > 40 ? 1 : options.filter(({ terms }) => terms.some(({ keys }) => keys[0] === stem)).length;
    const given = holders > options.length / 2 || label.some((known) => known.term.keys[0] === stem);
    const framed = framing.some(({ start, end }) => term.at >= start && term.at < end);
    const said = WEIGHTS[term.role] ?? 0;
    return { term, said, weight: said * (isAside(option.tokens, term) ? 0.03 : given || framed ? 0.2 : 1) };
  });
  return coverage(weighed, matchedIn(alignment, option));
}

/** Whether an answer says yes or no to the claim's words, leaving aside the claim's own negation. */
function signOf({ terms }: Alignment, option: Option): number {
  const links = terms.filter(isMeaningful).flatMap((aligned) => {
    const link = aligned.inOptions.get(option);
    return link ? [{ aligned, link }] : [];
  });
  const negated = links.some(({ link }) => !link.member && link.terms.every((term) => term.negated));
  const flips = links.filter(
    ({ aligned, link }) => (aligned.term.pole?.sign ?? 1) * (link.terms[0]!.pole?.sign ?? 1) < 0,
  );
  return (Number(negated) + flips.length) % 2 ? -1 : 1;
}

/** "Stop working" does not name those who work, nor "Formerly married" the married. */
function saysMore(alignment: Alignment, option: Option): boolean {
  const matched = matchedIn(alignment, option);
  const segments = new Set([...matched].map(({ segment }) => segment));
  const unsaid = option.terms.filter((term) => !matched.has(term) && segments.has(term.segment));
  const reversing = lexicon().reversing.all(option.tokens);
  const reversed = unsaid.some((term) => term.pole?.sign === -1 || reversing.some(({ start }) => start === term.at));
  const formerly = option.terms.some(({ role }) => role === "formerly");
  return (
    reversed ||
    ((formerly || alignment.profile.tense === "past") !== alignment.claim.formerly &&
      (formerly || alignment.claim.formerly) &&
      !alignment.claim.ever)
  );
}

/** Of the answers that hold the claim's words: those that say nothing else, with any kinds of them; or else all. */
function closest(alignment: Alignment, pool: readonly Option[]): { options: Option[]; named: number } {
  const rated = pool.map((option) => {
    const links = alignment.terms.filter(isMeaningful).flatMap(({ inOptions }) => inOptions.get(option) ?? []);
    const sureness = links.reduce((sum, link) => sum + link.sureness, 0);
    return { option, sureness, member: links.some((link) => link.member), named: optionCoverage(alignment, option) };
  });
  const surest = Math.max(...rated.map(({ sureness }) => sureness));
  const sure = rated.filter(({ sureness, member }) => sureness >= surest - (member ? 0.6 : 0.15));
  const best = Math.max(...sure.map(({ named }) => named));
  const whole = best > 0.9 && alignment.profile.shape === "list" && !sure.some(({ member }) => member);
  const kept = sure.filter(({ named, member }) => member || named >= best * (whole ? 0.85 : 0.4));
  const scattered = kept.length > MOST_GATHERED && !kept.some(({ member }) => member);
  const mean = kept.reduce((sum, { named }) => sum + named, 0) / kept.length;
  return { options: kept.map(({ option }) => option), named: scattered ? mean * 0.7 : best };
}

/** A named end of a numbered scale stands for its side: "left" is 0 to 3. */
function sideOf({ profile, claim }: Alignment, options: readonly Option[]): readonly Option[] {
  const points = pointsOf(profile.options);
  const end = options.length === 1 ? points.indexOf(options[0]!) : -1;
  if (!points.some(({ unlabelled }) => unlabelled) || (end !== 0 && end !== points.length - 1)) return options;
  const { strength = 1 } = claim;
  const whole = endSize(points.length);
  const size = strength >= STRENGTH.utmost ? 1 : strength >= STRENGTH.strong ? Math.ceil(whole / 2) : whole;
  return end ? points.slice(-size) : points.slice(0, size);
}

/** Keeps the answers of the claim's degree; none where it has one and they do not. */
function ofDegree({ claim, terms, profile }: Alignment, options: readonly Option[]): readonly Option[] {
  const degree = terms.find(({ term }) => isDegree(term.role));
  if (!degree || degree.inLabel || profile.options.some(({ unlabelled }) => unlabelled)) return options;
  // "Fully remote" is "Remote", where no answer is graded.
  if (degree.term.role === "utmost" && !options.some((option) => option.terms.some(({ role }) => isDegree(role))))
    return options;
  const strong = claim.strength! >= STRENGTH.strong;
  return options.filter((option) => {
    if (degree.inOptions.has(option)) return true;
    return option.terms.some(({ role }) => isDegree(role) && STRENGTH[role] >= STRENGTH.strong === strong);
  });
}

/** A pole that the question lacks: "Labour supporters" are its voters, and a worry may be an argument. */
function isImplied({ term }: Aligned, { profile }: Alignment, options: readonly Option[]): boolean {
  const { quality, sign } = term.pole!;
  const label = profile.label.map((known) => known.term);
  if (label.some(({ pole }) => pole?.sign === sign && areKindred(quality, pole.quality))) return true;
  if (sign < 0) return false;
  if (quality === "like" && !term.pole!.strong)
    return label.some(({ relation }) => relation && TASTES.includes(relation));
  const stated = options.every(
    ({ terms }) => terms.filter(({ role }) => role === "content").length >= STATEMENT_TERMS - 1,
  );
  if (term.pole!.quality === "worry") return stated && profile.opinion;
  if (term.pole!.quality === "support")
    return !profile.opinion
      ? profile.label.some((known) => /part(?:y|ies)|vot|team|club/.test(known.term.word))
      : stated;
  return false;
}

/** The answers that a claim names in so many words. */
export function chooseNamed(alignment: Alignment, naming: readonly Aligned[]): Choice | undefined {
  const { claim, profile, terms } = alignment;
  const pool = profile.options.filter(
    (option) => naming.every(({ inOptions }) => inOptions.has(option)) && !saysMore(alignment, option),
  );
  const poles = terms.filter(({ term }) => term.pole);
  if (
    poles.some(
      ({ term, inLabel, inOptions }) =>
        !inOptions.size && inLabel && inLabel.terms.every((known) => known.pole && known.pole.sign !== term.pole!.sign),
    )
  )
    return undefined;
  const homeless = poles.filter(({ inLabel, inOptions }) => !inLabel && !pool.some((option) => inOptions.has(option)));
  if (!pool.length || !homeless.every((pole) => isImplied(pole, alignment, pool))) return undefined;

  const labelNegates = terms.some(
    (aligned) =>
      isMeaningful(aligned) && aligned.inLabel?.terms.every((term) => term.negated) && !aligned.inOptions.size,
  );
  if (labelNegates && !claim.negated) return undefined;
  const negated = claim.negated && !labelNegates;
  const [affirming, denying] = [1, -1].map((sign) => {
    const options = pool.filter((option) => signOf(alignment, option) === sign);
    return options.length ? closest(alignment, options) : undefined;
  });
  // "Not married" is more than "Never married".
  const deniesInWords =
    denying &&
    (!affirming || (denying.named >= affirming.named && (claim.flat || !denying.options.every(({ never }) => never))));
  const taken = negated && deniesInWords ? denying : affirming;
  const options = taken && ofDegree(alignment, sideOf(alignment, taken.options));
  if (!taken || !options?.length) return undefined;
  const not = negated && !deniesInWords;
  const split = options.length > 1 && taken.named < 0.5 && profile.shape === "list";
  return {
    options,
    not,
    lacking: not,
    named: taken.named,
    fit:
      (not && claim.flat ? 0.92 : 1) * (split ? (options.length > 4 ? 0.75 : 0.92) : 1) * (homeless.length ? 0.95 : 1),
  };
}
