import { COMPATIBLE, TASTES } from "../knowledge/poles.js";
import { namesPeople } from "../meaning/word-kin.js";
import { isPlural, textOf } from "../wording/tokens.js";
import { type Aligned, type Alignment, coverage, isMeaningful, type Link, matchedIn, weightsSaid } from "./align.js";
import type { Choice } from "./choice.js";
import { ratesUnsaid } from "./polarity.js";

/** Below this, a reading is only a candidate. */
export const ACCEPTED = 0.6;

/** A long question is not held against a claim beyond this much weight. */
const MOST_UNSAID = 2;
const MEANING_BONUS = 0.1;
const LONG_LIST = 40;
/** Verbs that a question about who someone is may leave unsaid. */
const BELONGING = ["live", "work", "vote", "speak", "attend"];

function linkOf({ inLabel, inOptions }: Aligned, { options }: Choice, named: boolean): Link | undefined {
  const inAnswers = (named ? options.map((option) => inOptions.get(option)) : [...inOptions.values()]).filter(
    (link) => link !== undefined,
  );
  return [...(inLabel ? [inLabel] : []), ...inAnswers].sort((a, b) => b.sureness - a.sureness)[0];
}

/** Whether the question asks about doing what the claim says: owning a car is neither wanting one nor liking them. */
function relationFit(alignment: Alignment, choice: Choice): number {
  const { claim, profile, terms } = alignment;
  const said = terms.filter(({ term }) => term.relation);
  const missing = said
    .filter((aligned) => !linkOf(aligned, choice, choice.named !== undefined))
    .map(({ term }) => term.relation!);
  const inAnswers = choice.named === undefined ? [] : choice.options.flatMap((option) => option.terms);
  const asked = [...profile.label.filter(({ weight }) => weight > 0.05).map(({ term }) => term), ...inAnswers].flatMap(
    ({ relation }) => relation ?? [],
  );
  const hasPole = terms.some(({ term }) => term.pole);
  const wants = said.some(({ term }) => term.relation === "want") || claim.opining || hasPole;
  if (asked.includes("want") && !wants) return 0.5;
  if (!missing.length || hasPole) return 1;

  const fits = missing.map((relation) => {
    if (asked.some((other) => COMPATIBLE[relation]?.includes(other))) return 0.96;
    if (relation === "want")
      return profile.opinion || profile.qualities.has("likely") || /\bwould\b/i.test(profile.question.label)
        ? 0.96
        : 0.5;
    if (relation === "live" || relation === "work") return profile.identity || choice.named === undefined ? 1 : 0.85;
    if (ratesUnsaid(profile) && profile.tokens.every(({ word }) => word !== "i"))
      return TASTES.includes(relation) ? 0.85 : 0.5;
    if (
      profile.identity &&
      choice.named !== undefined &&
      !BELONGING.includes(relation) &&
      !/\b(?:type|kind|brand|make|diet)\b/i.test(profile.question.label)
    )
      return 0.6;
    if (profile.opinion) return claim.opining ? 0.9 : 0.5;
    return asked.some((other) => !said.some(({ term }) => term.relation === other) && other !== "live") ? 0.6 : 0.92;
  });
  return Math.min(...fits);
}

/** "Judges" are not those who answer a question about judges. */
function isAboutThem(alignment: Alignment): boolean {
  const { claim, profile, terms } = alignment;
  const noun = terms.findLast(isMeaningful);
  const token = noun && claim.tokens[noun.term.at];
  if (!claim.noun || !token || noun.term.role !== "content" || !isPlural(token) || !noun.inLabel) return false;
  if (profile.tokens.some(({ word }) => word === "i")) return false;
  const yesNo = profile.options.some(({ tokens }) => tokens[0]?.word === "yes");
  if (profile.shape === "stance" && !yesNo)
    return !terms.some(({ term }) => term.pole) && coverage(profile.label, matchedIn(alignment)) < 0.8;
  return (
    noun.inLabel.terms.some(({ word }) => namesPeople(word)) && coverage(profile.label, matchedIn(alignment)) < 0.6
  );
}

/** "Do you recline your seat when you fly?" does not ask whether they fly. */
function isSaidInPassing(alignment: Alignment): boolean {
  const { tokens, label } = alignment.profile;
  const opens = tokens.findIndex(({ word }) => /^(?:when|while|if|whenever)$/.test(word));
  const matched = [...matchedIn(alignment)].filter(({ role }) => role === "content" || role === "relation");
  return (
    opens > 0 &&
    matched.every(({ at }) => at > opens) &&
    label.some(({ term, weight }) => weight && term.role === "content" && term.at < opens)
  );
}

/** Whether the question is about the respondent, and about the same kind of thing: a fact, or an opinion. */
function subjectFit(alignment: Alignment, choice: Choice, said: number): number {
  const { claim, profile, terms } = alignment;
  const matched = matchedIn(alignment);
  if (profile.otherPeople.length && !profile.otherPeople.some((term) => matched.has(term))) return 0.6;
  const judges = claim.opining || terms.some(({ term }) => term.pole || term.relation === "want");
  if (profile.opinion && !judges && said < 0.7) return 0.6;
  if (choice.named === undefined) {
    if (isAboutThem(alignment)) return 0.5;
    if (profile.area || isSaidInPassing(alignment)) return 0.8;
    const statement = profile.tokens.some(({ word }) => word === "i" || word === "my") || profile.tokens.length > 5;
    return ratesUnsaid(profile) && !statement && !judges && !terms.some(({ term }) => term.relation) && !claim.amount
      ? 0.5
      : 1;
  }
  const unsaidPole = profile.label.some(({ term, weight }) => term.pole && weight > 0.1 && !matched.has(term));
  return unsaidPole && !judges ? 0.72 : 1;
}

function tenseFit({ claim, profile }: Alignment): number {
  if (profile.tense === "past")
    return claim.formerly || claim.ever || /\b(?:grew|growing|past|was|were)\b/.test(textOf(claim.tokens)) ? 1 : 0.7;
  if (profile.tense === "ever") return claim.ever || claim.flat ? 1 : 0.92;
  return claim.ever && claim.tokens.some(({ word }) => word === "ever") ? 0.95 : 1;
}

function windowFit({ claim, profile }: Alignment): number {
  if (!claim.window) return 1;
  if (!profile.window) return 0.9;
  return Math.max(claim.window, profile.window) / Math.min(claim.window, profile.window) < 1.2 ? 1 : 0.5;
}

/** How much of the label the claim says. In a grid, most of all it must say the item. */
function labelSaid(alignment: Alignment): number {
  const { label, item, options, shape } = alignment.profile;
  const matched = matchedIn(alignment);
  // "On the wrong track" says the answer "wrong direction", and so the label's "direction".
  const echoed = new Set(
    (shape === "list" ? [] : options).flatMap((option) =>
      [...matchedIn(alignment, option)].flatMap(({ keys }) => keys),
    ),
  );
  for (const { term } of label) if (echoed.has(term.keys[0]!)) matched.add(term);
  const whole = weightsSaid(label, matched).said ? coverage(label, matched, MOST_UNSAID) : 0;
  if (!item.some(({ weight }) => weight)) return whole;
  const own = coverage(item, matched, MOST_UNSAID);
  return own ? Math.max(whole, (whole + own) / 2) : 0;
}

/** From 0 to 1: how surely the claim's words are there, and how much of the question and its answers they say. */
export function scoreOf(alignment: Alignment, choice: Choice, meaning = 0): number {
  const { profile, terms } = alignment;
  const named = choice.named !== undefined;
  const links = terms.filter(isMeaningful).flatMap((aligned) => linkOf(aligned, choice, named) ?? []);
  if (!links.length) return 0;
  const sureness = links.map((link) => link.sureness);
  const words = (Math.min(...sureness) + sureness.reduce((sum, one) => sum + one) / sureness.length) / 2;

  const worded = labelSaid(alignment);
  // A wordy question says little more than the claim where the model finds the two alike.
  const said = worded ? Math.max(worded, (worded + meaning + MEANING_BONUS) / 2) : 0;
  const verbOnly = !terms.some(
    (aligned) => aligned.term.role !== "relation" && isMeaningful(aligned) && linkOf(aligned, choice, named),
  );
  const verbAsked = terms.some(({ term, inLabel }) => term.relation && inLabel);
  const inAnswers =
    !named && terms.some((aligned) => isMeaningful(aligned) && aligned.inOptions.size && !aligned.term.pole);
  const context = Math.max(said, profile.identity ? 0.8 : 0, verbAsked ? 0.7 : 0);
  const wording = named
    ? 0.45 + 0.33 * choice.named! + 0.22 * context
    : 0.38 + 0.62 * (inAnswers && !profile.item.length ? (1 + 2 * said) / 3 : said);
  const unnamedItem = named && profile.item.length && !said ? 0.6 : 1;
  const vague =
    verbOnly && (named ? Math.min(...sureness) < 1 || (!said && !profile.identity) : said < 0.7 && !inAnswers)
      ? 0.7
      : 1;
  // One loose word is little to go on, and among hundreds of answers some will have any word.
  const content = terms.filter(({ term }) => term.role === "content").length;
  const loose =
    named &&
    ((content === 1 && words < 0.85) ||
      (profile.options.length > LONG_LIST && (choice.named! < 0.5 || (words < 0.95 && choice.named! < 0.9))))
      ? 0.75
      : 1;
  // Of two lists with the same answer, the plainer question is meant.
  const plainness = named
    ? 1 - 0.025 * Math.min(MOST_UNSAID, weightsSaid(profile.label, matchedIn(alignment)).unsaid)
    : 1;
  return (
    words *
    wording *
    unnamedItem *
    vague *
    loose *
    plainness *
    (choice.fit ?? 1) *
    relationFit(alignment, choice) *
    subjectFit(alignment, choice, said) *
    tenseFit(alignment) *
    (choice.timed ? 1 : windowFit(alignment))
  );
}
