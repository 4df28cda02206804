import type { Option } from "../questionnaire/options.js";
import { pointsOf } from "../questionnaire/shape.js";
import { highOf } from "../wording/amounts.js";
import { windowIn } from "../wording/rates.js";
import { isHabit } from "../wording/terms.js";
import { type Aligned, type Alignment, isMeaningful } from "./align.js";
import type { Choice } from "./choice.js";
import { chooseAmount } from "./choose-amount.js";
import { chooseFrequency } from "./choose-frequency.js";
import { chooseNamed, optionCoverage } from "./choose-named.js";
import { chooseRank } from "./choose-rank.js";
import { chooseStance, middleOf } from "./choose-stance.js";
import { polarityOn } from "./polarity.js";

/** The claim's words that single out some answers, where the label alone does not account for the claim. */
function namingTerms(alignment: Alignment): Aligned[] {
  const { terms, profile } = alignment;
  const { options, shape } = profile;
  const inAnswers = terms.filter((aligned) => isMeaningful(aligned) && aligned.inOptions.size);
  const onlyThere = inAnswers.filter(({ needed, inLabel }) => needed && !inLabel);
  // A word that both sides of a scale have is its subject: "Not at all religious", "Very religious".
  const onOneSide = ({ inOptions }: Aligned): boolean =>
    new Set([...inOptions.keys()].map(({ lean = 0 }) => Math.sign(lean))).size === 1;
  if (shape === "list" || shape === "spectrum") {
    const telling = inAnswers.filter(({ inOptions }) => inOptions.size < options.length);
    if (onlyThere.length) return onlyThere;
    const unlabelled = telling.filter(({ inLabel }) => !inLabel);
    const content = telling
      .filter(({ term }) => term.role === "content")
      .sort((a, b) => a.inOptions.size - b.inOptions.size);
    const whole = content.filter(({ inOptions }) =>
      [...inOptions.keys()].some((option) => optionCoverage(alignment, option) > 0.6),
    );
    return unlabelled.length ? unlabelled : whole.slice(0, 1);
  }
  if (shape === "bands" && alignment.claim.amount) return [];
  if (onlyThere.some(onOneSide)) return onlyThere;
  if (shape !== "stance" || !options.some(({ unlabelled }) => unlabelled)) return [];
  return inAnswers.filter(
    (aligned) =>
      aligned.term.role === "content" &&
      onOneSide(aligned) &&
      [...aligned.inOptions.keys()].every((option) => optionCoverage(alignment, option) > 0.7),
  );
}

/** "Have a religion", or "use no streaming service", of a list that has an answer for none. */
function chooseAny(alignment: Alignment, affirms: boolean): Choice | undefined {
  const { options, question } = alignment.profile;
  const none = options.filter(
    ({ terms, tokens }) =>
      terms[0]?.role === "denial" ||
      (tokens[0]?.word === "no" && tokens.length <= 3) ||
      /^i do not (?:use|have|own)/.test(tokens.map(({ word }) => word).join(" ")),
  );
  const some = options.filter((option) => !none.includes(option));
  if (!none.length && question.type !== "multi") return undefined;
  if (question.type === "multi") return { options: some, not: !affirms, lacking: !affirms, fit: 0.85 };
  return { options: affirms ? some : none, lacking: !affirms, fit: 0.85 };
}

/** "Three or more streaming services". */
function chooseSeveral(alignment: Alignment, affirms: boolean): Choice | undefined {
  const { range, unit } = alignment.claim.amount!;
  const any = chooseAny(alignment, affirms);
  const all = alignment.claim.tokens.some(({ word }) => word === "all") && range.gte === any?.options.length;
  const least = range.gte ?? (range.gt ?? Number.NaN) + 1;
  return any && !unit && (all || highOf(range) === Infinity) && least <= any.options.length
    ? { ...any, least, fit: 1 }
    : undefined;
}

/** "In the last year", where the question asks when they last did it. */
function chooseRecent({ claim, profile, terms }: Alignment): Choice | undefined {
  if (!claim.window || profile.window || !terms.every(({ needed, inLabel }) => !needed || inLabel)) return undefined;
  const share = ({ tokens }: Option): number =>
    tokens.some(({ word }) => word === "not") ? Infinity : (windowIn(tokens)?.days ?? Infinity) / claim.window!;
  const options = profile.options.filter((option) => share(option) < 1.05);
  return options.some((option) => share(option) > 0.95) ? { options, not: claim.negated, timed: true } : undefined;
}

function chooseByWords(alignment: Alignment, naming: readonly Aligned[]): Choice | undefined {
  const { claim, terms } = alignment;
  const choice =
    claim.amount || (claim.neutral && !terms.some(({ term, inOptions }) => term.role === "neutral" && inOptions.size))
      ? undefined
      : chooseNamed(alignment, naming);
  if (!choice) return undefined;
  // A frequency must be in the answer or in the label: "daily" is more than a list of services can tell.
  const habit = terms.find(({ term }) => isHabit(term.role));
  if (claim.rate) {
    const asked = alignment.terms.some(
      ({ term, inLabel }) => term.at >= claim.rate!.start && term.at < claim.rate!.end && inLabel,
    );
    return asked ? choice : undefined;
  }
  if (!habit || habit.inLabel) return choice;
  return {
    ...choice,
    options: choice.options.filter(
      (option) => option.habit === claim.habit || (claim.habit === "often" && option.habit === "always"),
    ),
  };
}

/** The answers that a claim takes from a question, if it can be read there at all. */
export function choose(alignment: Alignment): Choice | undefined {
  const { claim, profile } = alignment;
  if (profile.shape === "ranking") return chooseRank(alignment);
  if (claim.neutral && profile.shape === "spectrum") return { options: middleOf(profile.options), not: claim.negated };
  const recent = chooseRecent(alignment);
  if (recent) return recent;
  const naming = namingTerms(alignment);
  if (naming.length) return chooseByWords(alignment, naming);
  const polarity = polarityOn(alignment);
  if (!polarity) return undefined;
  if (claim.neutral && profile.shape !== "stance") return undefined;
  if (profile.shape === "frequency") return chooseFrequency(alignment, polarity);
  if (profile.question.type === "multi" && claim.amount) return chooseSeveral(alignment, polarity.affirms);
  if (profile.shape === "number" || profile.shape === "bands" || claim.amount) return chooseAmount(alignment, polarity);
  if (claim.rate) {
    const options = profile.options.filter(({ rate }) => rate && rate.range.gte === claim.rate!.range.gte);
    return options.length ? { options, not: !polarity.affirms } : undefined;
  }
  if (profile.shape === "stance") return chooseStance(alignment, polarity);
  if (claim.sought.some(({ term }) => term.pole?.quality === "high") && pointsOf(profile.options).length)
    return chooseAmount(alignment, polarity);
  const plain = !claim.habit && !claim.formerly && !claim.strength && polarity.fit === 1;
  return plain ? chooseAny(alignment, polarity.affirms) : undefined;
}
