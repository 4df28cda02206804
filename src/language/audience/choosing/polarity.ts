import { type Aligned, type Alignment, isMeaningful, matchedIn } from "../grounding/align.js";
import { APPROVING, KINDRED } from "../knowledge/poles.js";
import { isAside } from "../questionnaire/label.js";
import type { Profile } from "../questionnaire/profile.js";
import { hasBarePoints, isFunnel } from "../questionnaire/shape.js";
import type { Pole } from "../wording/lexicon.js";
import type { Term } from "../wording/terms.js";
import { textOf } from "../wording/tokens.js";

/** Which way a claim points on a question whose answers affirm or deny its label. */
export interface Polarity {
  affirms: boolean;
  /** The quality of the answers that the claim speaks of, if it speaks of one. */
  quality?: string;
  fit: number;
}

const KINDRED_FIT = 0.9;
/** Answers of these qualities only say yes or no to their label. */
const TRANSPARENT = ["support"];

export function areKindred(one: string, other: string): boolean {
  return [APPROVING, ...KINDRED].some((group) => group.includes(one) && group.includes(other));
}

/** A scale of bare numbers under a bare subject, such as "Jazz": what it rates, only the questionnaire knows. */
export function ratesUnsaid({ options, label, shape }: Profile): boolean {
  return shape === "stance" && options.every(({ unlabelled }) => unlabelled) && !label.some(({ term }) => term.pole);
}

/** One pole of the claim, set against the question's answers or else its label. */
function polarityOf(
  { term, inLabel }: Aligned,
  { profile, terms }: Alignment,
): (Polarity & { through?: Pole }) | undefined {
  const { quality, sign } = term.pole!;
  if (profile.qualities.has(quality)) return { affirms: sign > 0, quality, fit: 1 };
  if (inLabel) {
    const signs = new Set(inLabel.terms.map((known) => known.pole?.sign ?? sign));
    return signs.size === 1 ? { affirms: signs.has(sign), fit: 1 } : undefined;
  }
  const known = profile.label.find(
    (weighed) =>
      weighed.term.pole &&
      !profile.qualities.has(weighed.term.pole.quality) &&
      areKindred(quality, weighed.term.pole.quality),
  )?.term.pole;
  if (known && known.quality !== "support") return { affirms: known.sign === sign, fit: KINDRED_FIT, through: known };
  const graded = [...profile.qualities].find((other) => areKindred(quality, other));
  if (graded) return { affirms: sign > 0, quality: graded, fit: graded === "support" ? KINDRED_FIT ** 2 : KINDRED_FIT };
  const proposal =
    quality === "support" && (profile.opinion || profile.label.some((weighed) => weighed.term.relation === "vote"));
  // Low satisfaction is dissatisfaction.
  const ofQuality = terms.some((other) => other.term.pole && profile.qualities.has(other.term.pole.quality));
  const ordered =
    quality === "high" &&
    profile.shape !== "frequency" &&
    (ofQuality || !profile.qualities.size) &&
    profile.options.length > 2;
  return proposal || ordered || ratesUnsaid(profile) ? { affirms: sign > 0, fit: 0.95 } : undefined;
}

const SHORT_LABEL = 8;

/**
 * The label's words that bear on what the claim says, and that it leaves out. An alternative ("… or you can't be too
 * careful") and a purpose ("… to reduce waste") do not, nor does the tail of a long question.
 */
function unsaidTerms({ label, tokens }: Profile, matched: ReadonlySet<Term>): Term[] {
  const places = [...matched].filter(({ role }) => role !== "anyone" && role !== "filler").map(({ at }) => at);
  const last = Math.max(...places);
  const tail = tokens.findIndex(
    ({ word }, at) =>
      at > last && (/^(?:or|to|before|after)$/.test(word) || (word === "as" && tokens.length > SHORT_LABEL)),
  );
  return label
    .filter(
      ({ term, weight }) =>
        !matched.has(term) &&
        !isAside(tokens, term) &&
        (weight > 0.1 || term.word === "too") &&
        (tail < 0 || term.at < tail),
    )
    .map(({ term }) => term);
}

const saysRarely = ({ label, tokens, qualities }: Profile): boolean =>
  qualities.has("support") &&
  label.some(({ term }) => /^(?:rarely|seldom|hardly ever)$/.test(term.word) && !isAside(tokens, term));

const OR_NOT = /^(?:or|\/) (?:\w+ )?not\b/;
const UNABLE = /\b(?:able|unable|can|cannot|could|enough)\b/;

/**
 * Whether the claim and the label each deny what they say. To worry about paying is to worry about not being able to,
 * so there a negation after the worry does not count.
 */
function negationsOf({ claim, profile, terms }: Alignment): [claim: boolean, label: boolean] {
  const isDenied = ({ inLabel }: Aligned): boolean => inLabel?.terms.every(({ negated }) => negated) ?? false;
  const worry = terms.find(({ term, inLabel }) => term.pole?.quality === "worry" && inLabel);
  if (worry && [claim, profile].some(({ tokens }) => UNABLE.test(textOf(tokens))))
    return [worry.term.negated, isDenied(worry)];
  // Those who delay a visit say yes to "Delayed or did not make a visit".
  const isAlternative = ({ at }: Term): boolean => OR_NOT.test(textOf(profile.tokens.slice(at + 1, at + 4)));
  const alternative = !claim.negated && terms.some(({ inLabel }) => inLabel?.terms.some(isAlternative));
  // To agree that a bus is "rarely late" is to deny that it is late.
  const seldom = profile.shape === "stance" && claim.habit !== "rarely" && saysRarely(profile);
  return [claim.negated, seldom !== (!alternative && terms.filter(isMeaningful).some(isDenied))];
}

/** Undefined where the question grades something that the claim does not speak of, or might mean its opposite. */
export function polarityOn(alignment: Alignment): Polarity | undefined {
  const { claim, profile, terms } = alignment;
  const poles = terms.filter(({ term }) => term.pole).map((pole) => polarityOf(pole, alignment));
  if (!poles.every((pole) => pole !== undefined)) return undefined;

  // To agree is to agree with something.
  if (terms.filter(isMeaningful).every(({ term }) => term.pole?.quality === "support")) return undefined;

  const matched = matchedIn(alignment);
  const unsaid = unsaidTerms(profile, matched);
  const enjoyed = terms.some(({ term, inLabel }) => term.relation && inLabel) || profile.firstPerson;
  const intends =
    claim.opining ||
    terms.some(({ term }) => term.relation === "want") ||
    claim.tokens.some(({ word }) => word === "will");
  const overlooked = unsaid.some(({ pole }) => {
    if (!pole || profile.qualities.has(pole.quality) || poles.some(({ through }) => through?.quality === pole.quality))
      return false;
    return (
      !TRANSPARENT.includes(pole.quality) &&
      !(pole.sign > 0 && profile.shape === "number" && claim.amount?.unit) &&
      !(intends && pole.sign > 0 && pole.quality === "likely") &&
      !(pole.sign > 0 && ((enjoyed && pole.quality === "like") || poles.length > 0 || claim.opining))
    );
  });
  const quality = poles.find((pole) => pole.quality)?.quality;
  const graded =
    profile.shape === "stance" &&
    profile.qualities.size > 0 &&
    profile.options.filter((option) => option.terms.some(({ pole }) => pole)).length > 1;
  const transparent =
    isFunnel(profile.options) ||
    TRANSPARENT.some((known) => profile.qualities.has(known)) ||
    (intends && profile.qualities.has("likely"));
  // A score says which points are meant, whatever they grade.
  const scored = claim.amount && !claim.amount.unit && hasBarePoints(profile.options);
  if (!scored && !claim.neutral && (overlooked || (graded && !quality && !transparent))) return undefined;
  if (
    unsaid.some(
      (term) =>
        profile.reversing.includes(term) ||
        (term.negated && term.role === "content" && ![...matched].some(({ negated }) => negated)),
    )
  )
    return undefined;

  // What a label sets aside, as in "(not counting vans)", it does not ask about.
  const setAside = ({ inLabel }: Aligned): boolean =>
    inLabel?.terms.every((term) => term.negated && isAside(profile.tokens, term)) ?? false;
  if (terms.some((aligned) => aligned.needed && setAside(aligned))) return undefined;

  const [claimNegates, labelNegates] = negationsOf(alignment);
  const flips = [claimNegates, labelNegates, ...poles.map(({ affirms }) => !affirms)].filter(Boolean).length;
  const turnsLabel = labelNegates && !claim.sought.some(({ term }) => term.negated);
  const fit = poles.reduce((product, pole) => product * pole.fit, turnsLabel ? 0.8 : 1);
  return { affirms: flips % 2 === 0, quality, fit };
}
