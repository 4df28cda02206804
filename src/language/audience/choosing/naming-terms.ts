import { type Aligned, type Alignment, coverage, isMeaningful, matchedIn } from "../grounding/align.js";
import { isAside } from "../questionnaire/label.js";
import type { Option } from "../questionnaire/options.js";
import { hasBarePoints } from "../questionnaire/shape.js";
import { lexicon } from "../wording/lexicon.js";
import type { Role } from "../wording/senses.js";

const WEIGHTS: Partial<Record<Role, number>> = { content: 1, pole: 0.7, relation: 0.4 };
const SHARED = 0.2;
const ASIDE = 0.03;
/** The answers of a longer list are not set against each other, which would take too long. */
export const MOST_COMPARED = 40;

/** How much of an answer's wording the claim says. Words that its neighbours share, or that frame it, count for little. */
export function optionCoverage(alignment: Alignment, option: Option): number {
  const { options, label } = alignment.profile;
  const framing = [
    ...lexicon().framing.all(option.tokens),
    ...(option.amount && !option.amount.bare ? [option.amount] : []),
    ...(option.rate ? [option.rate] : []),
  ];
  const weighed = option.terms.map((term) => {
    const [stem] = term.keys;
    const holders =
      options.length > MOST_COMPARED ? [] : options.filter(({ terms }) => terms.some(({ keys }) => keys[0] === stem));
    const given = holders.length > options.length / 2 || label.some((known) => known.term.keys[0] === stem);
    const framed = framing.some(({ start, end }) => term.at >= start && term.at < end);
    const said = WEIGHTS[term.role] ?? 0;
    return { term, said, weight: said * (isAside(option.tokens, term) ? ASIDE : given || framed ? SHARED : 1) };
  });
  return coverage(weighed, matchedIn(alignment, option));
}

/** A word that both sides of a scale have is its subject: "Not at all religious", "Very religious". */
function isOnOneSide({ inOptions }: Aligned): boolean {
  return new Set([...inOptions.keys()].map(({ lean = 0 }) => Math.sign(lean))).size === 1;
}

/** "Non-resident" has the word of "Resident", and still is told apart by it. */
function affirmingCount({ inOptions }: Aligned): number {
  return [...inOptions.values()].filter(({ terms }) => !terms.every(({ negated }) => negated)).length || inOptions.size;
}

/** The claim's words that single out some answers. None where it only affirms or denies the label. */
export function namingTerms(alignment: Alignment): Aligned[] {
  const { options, shape, question } = alignment.profile;
  const inAnswers = alignment.terms.filter((aligned) => isMeaningful(aligned) && aligned.inOptions.size);
  const onlyThere = inAnswers.filter(({ needed, term, inLabel }) => term.relation === "want" || (needed && !inLabel));
  const coverages = ({ inOptions }: Aligned): number[] =>
    [...inOptions.keys()].map((option) => optionCoverage(alignment, option));

  if (shape === "list" || shape === "spectrum") {
    if (onlyThere.length || alignment.claim.amount) return onlyThere;
    // "Any cloud platform" is not the one with those words in its name.
    if (alignment.claim.tokens.some(({ word }) => word === "any") && inAnswers.every(({ inLabel }) => inLabel))
      return [];
    // Where the label names a group, all its answers are of it, and not only those that we know.
    const isWhole = ({ inLabel, inOptions }: Aligned): boolean =>
      question.type === "multi" && inLabel !== undefined && [...inOptions.values()].every(({ member }) => member);
    const telling = inAnswers.filter((aligned) => affirmingCount(aligned) < options.length && !isWhole(aligned));
    if (telling.some(({ inLabel }) => !inLabel)) return telling.filter(({ inLabel }) => !inLabel);
    // "Rural" names an answer, though the label is "Urban or rural"; "party" does not name "Green Party".
    const isMostOfOne = (aligned: Aligned): boolean =>
      Math.max(...coverages(aligned)) > (aligned.term.pole ? 0.95 : 0.5);
    const whole = telling.filter(isMostOfOne);
    return whole.sort((a, b) => a.inOptions.size - b.inOptions.size).slice(0, 1);
  }
  if (alignment.claim.amount && options.filter(({ amount }) => amount).length > options.length / 2) return [];
  // A word that most bands have is their unit.
  if (shape === "bands" && onlyThere.every(({ inOptions }) => inOptions.size > options.length / 2)) return [];
  if (onlyThere.some(isOnOneSide)) return onlyThere;
  if (shape !== "stance" || !hasBarePoints(options)) return [];
  return inAnswers.filter(
    (aligned) => aligned.term.role === "content" && isOnOneSide(aligned) && Math.min(...coverages(aligned)) > 0.7,
  );
}
