import type { Alignment } from "../grounding/align.js";
import { matchedIn } from "../grounding/align.js";
import { STRENGTH } from "../questionnaire/lean.js";
import { formerOf, type Option } from "../questionnaire/options.js";
import { hasBarePoints, isFunnel } from "../questionnaire/shape.js";
import { isHabit, type Term } from "../wording/terms.js";
import { textOf } from "../wording/tokens.js";
import type { Choice } from "./choice.js";
import { type Polarity, ratesUnsaid } from "./polarity.js";
import { middleOf, ofStrength } from "./strength.js";

const OF_OTHERS =
  /^yes\W+(?:i (?:have )?)?(?:witnessed|observed)(?: it)?$|^yes\W+(?:to )?(?:an? |my )?(?:someone|somebody|friend|relative|family member|other(?:s| p))|^(?!.*\b(?:myself|me|i|both)\b.* and ).*\b(?:someone|somebody) else/i;

const countsOthers = ({ claim }: Alignment): boolean =>
  /\b(?:knows?|witness\w*|observed|seen|someone|somebody|households?|homes|in the house)\b/.test(textOf(claim.tokens));

/** Some answers, without those that are only about someone else. */
export function ownAnswers(alignment: Alignment, options: readonly Option[]): readonly Option[] {
  const own = options.filter(({ tokens }) => !OF_OTHERS.test(textOf(tokens)));
  return own.length && !countsOthers(alignment) ? own : options;
}

/** Where it asks about tea or coffee, "Yes, coffee only" is no yes to tea. */
function withoutAlternatives(alignment: Alignment, side: readonly Option[]): readonly Option[] | undefined {
  const said = new Set(alignment.terms.map(({ term }) => term.keys[0]));
  const echoedBy = ({ tokens, terms }: Option): Term[] =>
    alignment.profile.label
      .map(({ term }) => term)
      .filter(
        ({ role, keys }) =>
          tokens[0]?.word === "yes" && role === "content" && terms.some((own) => own.keys[0] === keys[0]),
      );
  const isSaid = (option: Option): boolean => echoedBy(option).some(({ keys }) => said.has(keys[0]));
  const kept = side.filter((option) => isSaid(option) || !echoedBy(option).length);
  const offers =
    kept.length < side.length || (side.filter(isSaid).length > 1 && /\bor\b/.test(textOf(alignment.claim.tokens)));
  return side.some(isSaid) && offers ? kept : undefined;
}

/** Of the answers on one side: the one that the claim says in full ("a big problem"), or else those about oneself. */
function meant(alignment: Alignment, side: readonly Option[]): readonly Option[] {
  const stems = new Set(alignment.terms.map(({ term }) => term.keys[0]));
  const spelt = side.filter(
    ({ terms }) => terms.length > 1 && terms.every(({ role, keys }) => role === "content" && stems.has(keys[0])),
  );
  const offered = withoutAlternatives(alignment, side);
  if (offered) return offered;
  // One who rents or borrows a thing does not own it.
  const opensWith = (verbs: RegExp): Option[] => side.filter(({ tokens }) => verbs.test(textOf(tokens)));
  const owning = opensWith(/^(?:yes\W+)?(?:(?:i|we) )?own\b/);
  const owns = /\bown(?:s|ers?)?\b(?! or)/.test(textOf(alignment.claim.tokens));
  if (owns && owning.length && opensWith(/^(?:yes\W+)?(?:(?:i|we) )?(?:rent|borrow|hire|share)\b/).length)
    return owning;
  // To vote no is to vote.
  const no = side.filter(({ tokens }) => textOf(tokens) === "no");
  if (no.length && /\b(?:voted?|answered|said) no\b|^no voters\b/.test(textOf(alignment.claim.tokens))) return no;
  // Beside a plain yes, "Yes, but only in pregnancy" is an exception.
  const plain = !alignment.claim.ever && side.some(({ tokens }) => textOf(tokens) === "yes");
  const usual = side.filter(({ tokens }) => !(plain && /^yes\W+but/.test(textOf(tokens))));
  // "Yes, but not living with me" is not theirs whose children live with them, nor "No, but want to" theirs who do not want to.
  const denied = side.filter((option) => {
    const verbs = [...matchedIn(alignment, option)].filter(({ relation }) => relation);
    const differs = (term: Term): boolean =>
      term.negated !== alignment.claim.negated && (term.negated || term.relation === "want");
    return verbs.some(differs) && !verbs.some(({ at }) => at === 0);
  });
  if (denied.length && denied.length < side.length && !hasBarePoints(alignment.profile.options))
    return side.filter((option) => !denied.includes(option));
  return spelt.length ? spelt : ownAnswers(alignment, usual);
}

const isUnchanged = ({ tokens }: Option): boolean => /\b(?:same|no change|unchanged)\b/.test(textOf(tokens));

function isUnaware({ terms, never }: Option): boolean {
  const known = terms.find(({ pole }) => pole?.quality === "familiar");
  return known
    ? known.negated === known.pole!.sign > 0 && (never || /^(?:heard|aware|unaware|know)/.test(known.word))
    : never && !terms.some(({ relation }) => relation);
}

/** Of "Have done", "Might do" and "Would never do", the last two both have not. */
function byMood({ claim, profile: { options } }: Alignment, affirms: boolean): Option[] | undefined {
  const maybe = options.filter(
    ({ lean, tokens }) => lean === 0 && /^(?:might|maybe|possibly|perhaps|[cw]ould)/.test(textOf(tokens)),
  );
  const said = textOf(claim.tokens);
  if (!maybe.length) return undefined;
  if (affirms) return /\b(?:might|may|maybe)\b/.test(said) ? maybe : undefined;
  const deeds = options.some(({ tokens }) => tokens[0]?.word === "have");
  return deeds && !/\b(?:would|will)\b/.test(said) ? options.filter(({ lean = 1 }) => lean <= 0) : undefined;
}

/** The one answer that those who are "not entirely satisfied" or "not much better" did not give. */
function shortOfTheEnd({ claim, profile: { options }, terms }: Alignment, affirms: boolean): Option[] | undefined {
  const said = textOf(claim.tokens);
  const isOwnAnswer = options.some(({ tokens }) =>
    /\bnot (?:entirely|completely|fully|totally|much)\b/.test(textOf(tokens)),
  );
  const denied = /\bnot (?:entirely|completely|fully|totally|absolutely)\b|\bnot much (?:better|worse)\b/.test(said);
  if (!denied || isOwnAnswer || !terms.some(({ term }) => term.pole)) return undefined;
  const towards = ({ lean = 0 }: Option): number => (affirms === claim.negated ? -lean : lean);
  const most = Math.max(...options.map(towards));
  return most > 1 ? options.filter((option) => towards(option) === most) : undefined;
}

/** The answers that affirm a question's label, or those that deny it, as the claim does. */
export function chooseStance(alignment: Alignment, { affirms, quality, fit }: Polarity): Choice | undefined {
  const { claim, profile, terms } = alignment;
  const { options } = profile;
  // The highest point is not the most under "Rank (1 = most deprived)".
  if (ratesUnsaid(profile) && /\b1 ?=[^=]*\b(?:most|highest|best)\b/i.test(profile.question.label)) return undefined;
  if (claim.formerly) return { options: formerOf(profile.question, options), fit };

  if (claim.neutral) return { options: middleOf(options), not: claim.negated, fit };
  const short = shortOfTheEnd(alignment, affirms);
  if (short) return { options: short, not: true, fit };
  const supposed = byMood(alignment, affirms);
  if (supposed) return { options: supposed, fit };
  // The quality may lie beside the scale: "unfamiliar", among degrees of liking.
  const [apart, ...more] = options.filter(
    (option) => quality && option.terms.some(({ pole }) => pole?.quality === quality),
  );
  if (apart && !more.length && apart.lean === undefined) {
    return {
      options: [apart],
      not: affirms !== apart.terms.some(({ pole, negated }) => pole && pole.sign > 0 !== negated),
      fit,
    };
  }
  // One who has heard just a little has heard.
  const knows = terms.some(
    ({ term }) =>
      term.word === "heard" ||
      (term.pole?.quality === "familiar" && (isFunnel(options) || /\bheard\b/i.test(profile.question.label))),
  );
  const unaware = knows && !claim.strength ? options.filter(isUnaware) : [];
  if (unaware.length)
    return {
      options: affirms ? options.filter((option) => !isUnaware(option) && option.lean !== undefined) : unaware,
      fit,
    };

  const habit = terms.find(({ term }) => isHabit(term.role));
  const graded = options.filter(({ lean }) => lean).length > 3;
  if (habit && !habit.inLabel && !graded) return undefined;
  const rare = claim.habit === "rarely" && !habit?.inLabel;
  const speaks = (option: Option): boolean =>
    !quality ||
    (option.answer.score !== undefined && hasBarePoints(options)) ||
    option.terms.some(({ pole }) => pole?.quality === quality) ||
    // "Worried" is no degree of being confident.
    option.terms.every(
      ({ role, pole, word }) =>
        role !== "content" &&
        role !== "relation" &&
        word !== "already" &&
        !(pole && (pole.quality === "worry") !== (quality === "worry")),
    );
  const leanNow = (option: Option): number => (option.past && (claim.ever || claim.neverDid) ? 1 : (option.lean ?? 0));
  const current =
    (claim.noun && !claim.ever) || claim.tokens.some(({ word }) => word.startsWith("current"))
      ? options.filter(({ tokens, lean = 0 }) => lean > 0 && tokens.some(({ word }) => word.startsWith("current")))
      : [];
  if (affirms && current.length) return { options: current, fit };
  const mild =
    affirms && claim.strength === STRENGTH.slight ? options.filter(({ lean }) => lean === -STRENGTH.slight) : [];
  const side = options.filter((option) => Math.sign(leanNow(option)) === (affirms !== rare ? 1 : -1) && speaks(option));
  const taken =
    mild.length && !profile.qualities.size ? mild : side.length ? ofStrength(alignment, meant(alignment, side)) : [];

  // Of three levels, "not high" takes in the middle one.
  if (claim.negated && quality === "high") {
    const denied = options.filter(
      (option) => Math.sign(leanNow(option)) === (affirms ? -1 : 1) && option.terms.some(({ pole }) => pole),
    );
    return { options: denied, not: true, fit };
  }
  const approximation = ratesUnsaid(profile)
    ? { brief: "", sentence: "The scale's points have no labels, so its highest is taken to mean the most." }
    : undefined;
  // One whose partner has the only account has none.
  const lacks = !affirms && claim.negated && !countsOthers(alignment) && !terms.some(({ term }) => term.pole);
  const others = lacks ? options.filter(({ tokens }) => OF_OTHERS.test(textOf(tokens))) : [];
  // What has "not improved" may have stayed the same.
  const unchanged = claim.negated && !claim.strength ? middleOf(options).filter(isUnchanged) : [];
  const all = taken.length ? [...new Set([...taken, ...others, ...unchanged])] : taken;
  return { options: all, fit, approximation, lacking: !affirms && !profile.opinion && !graded && !quality };
}
