import { ratesUnsaid } from "../choosing/polarity.js";
import { type Aligned, isMeaningful } from "../grounding/align.js";
import { COMPATIBLE, TASTES } from "../knowledge/poles.js";
import { namesPeople } from "../meaning/word-kin.js";
import type { Term } from "../wording/terms.js";
import { textOf } from "../wording/tokens.js";
import { judges, linkOf, type Match } from "./match.js";

const FIT = { compatible: 0.96, unstated: 0.92, loose: 0.85, other: 0.55 };

/** Verbs that a question about who someone is may leave unsaid. */
const BELONGING = ["live", "work", "vote", "speak", "attend"];
const ABOUT_THINGS = /\b(?:type|kind|brand|make|diet)\b/i;

/** The verbs of the label, and of the answers that the claim names. */
export function verbsAsked({ profile, choice, named, matched }: Match): string[] {
  // To be "considered a minority" is no wish, where to have "considered moving" is.
  const regards = ({ word, at }: Term): boolean =>
    word === "considered" && !profile.tokens[at + 1]?.word.endsWith("ing");
  // Nor is it to read "because you want to".
  const explains = ({ at }: Term): boolean => profile.tokens[at - 2]?.word === "because";
  const inLabel = profile.label
    .filter(
      ({ term, weight }) =>
        weight > 0.05 && !regards(term) && !explains(term) && !(term.relation === "want" && matched.has(term)),
    )
    .map(({ term }) => term);
  const inAnswers = named ? choice.options.flatMap(({ terms }) => terms) : [];
  return [...inLabel, ...inAnswers].flatMap(({ relation }) => relation ?? []);
}

/** To see a doctor is to visit one. */
function callsOnSomeone(verbs: readonly string[], { claim, profile, matched }: Match): boolean {
  const sees = /\b(?:sees?|seen|saw)\b/.test(textOf([...claim.tokens, ...profile.tokens]));
  const someone = [...matched].some(({ role, word }) => role === "content" && namesPeople(word));
  return sees && someone && verbs.includes("watch") && verbs.includes("attend");
}

/** How well a question serves for a verb that it does not have. */
function fitWithout(verb: string, others: readonly string[], match: Match): number {
  const { claim, profile, named } = match;
  const { question, identity, opinion, qualities } = profile;
  // What is done "at home" does not say who owns one.
  const places = [...match.matched].filter(({ role }) => role === "content");
  if (verb === "own" && !named && places.length && places.every(({ at }) => profile.tokens[at - 1]?.word === "at"))
    return FIT.other;
  // "Drunk drivers" do two things.
  if (verb === "drive" && match.terms.some(({ term }) => term.relation === "drink")) return FIT.other;
  if (others.some((other) => COMPATIBLE[verb]?.includes(other) || callsOnSomeone([verb, other], match)))
    return FIT.compatible;
  if (verb === "want")
    return (opinion && !claim.noun) || qualities.has("likely") || /\bwould\b/i.test(question.label)
      ? FIT.compatible
      : FIT.other;
  // Those who visit a place do not work there.
  if (verb === "work" && !identity && others.some((other) => other !== "live")) return FIT.other;
  // "Working status" may leave it unsaid, where "Evenings at a bar" may not.
  if (verb === "work" && !identity && !named && profile.shape === "frequency") return FIT.other;
  if (verb === "live" || verb === "work") return identity || !named ? 1 : FIT.loose;
  const likes = profile.label.some(({ term }) => term.pole?.quality === "like");
  if (ratesUnsaid(profile) && (!profile.firstPerson || likes)) return TASTES.includes(verb) ? FIT.loose : FIT.other;
  if (opinion) return claim.opining ? FIT.unstated : FIT.other;
  if (identity && named && !BELONGING.includes(verb) && !ABOUT_THINGS.test(question.label)) return FIT.other;
  return others.some((other) => other !== "live") ? FIT.other : FIT.unstated;
}

/** A verb may go unmatched only where it leads to the thing asked about: not in "smoke and drink", nor "drive to work". */
function governsClaim({ term }: Aligned, { claim, terms }: Match): boolean {
  const next = claim.tokens[term.at + 1]?.word ?? "";
  const directed =
    (next === "to" && !/^(?:want|listen|attend|use)$/.test(term.relation!)) ||
    (/^(?:on|in|at)$/.test(next) && /^(?:eat|drink|read|drive|speak)$/.test(term.relation!));
  // "Practising Catholics" are fewer than Catholics.
  const narrows = claim.noun && term.word.endsWith("ing") && term.at < claim.tokens.length - 1;
  // "A smart speaker or a smart TV".
  const listed = next === "or" && terms.some((other) => other.term.at === term.at - 1 && other.term.role === "content");
  return (
    !listed &&
    !directed &&
    !narrows &&
    terms.some((other) => other.term !== term && other.term.segment === term.segment && isMeaningful(other))
  );
}

/** "Make" and "give" often say nothing, but those who make podcasts are not those who listen to them. */
function makesWhatIsUsed({ terms }: Match, asked: readonly string[]): boolean {
  const making = terms.some(
    ({ term, inLabel }) => /^(?:make|makes|made|making|give|gives|gave)$/.test(term.word) && !inLabel,
  );
  return making && asked.some((verb) => TASTES.includes(verb) || verb === "use" || verb === "attend");
}

/** "Receive" often says nothing, but those who receive money are not those who send it. */
function receivesWhatIsSent({ terms, profile, matched }: Match): boolean {
  const receives = terms.some(({ term }) => term.word.startsWith("receiv"));
  const sends = profile.label.some(({ term }) => /^(?:sen[dt]|gave|give)/.test(term.word) && !matched.has(term));
  return receives && sends && !/\breceiv/.test(textOf(profile.tokens));
}

/** Those who could not do a thing are not those who did not need to, nor all who never do. */
function takesOtherForAbility({ claim, profile, choice }: Match): boolean {
  const [said, asked] = [textOf(claim.tokens), textOf(profile.tokens)];
  const undone =
    /\bneed to\b/.test(asked) || (profile.shape === "frequency" && choice.options.every(({ never }) => never));
  return /\b(?:could not|can ?not|unable)\b/.test(said) && undone && !/\b(?:able|could|can|afford)\b/.test(asked);
}

/** Those who are looking for part-time work are not part-timers. */
function takesSoughtForHad({ claim, profile, named }: Match): boolean {
  const seeks = /\b(?:look|seek|search|hunt|want)/.test(textOf(claim.tokens));
  return named && !seeks && /\byou (?:looking for|seeking)\b/.test(textOf(profile.tokens));
}

/** Whether the question asks about doing what the claim says: owning a car is neither wanting one nor liking them. */
export function verbFit(match: Match): number {
  const asked = verbsAsked(match);
  const verbs = match.terms.filter(({ term }) => term.relation);
  const missing = verbs.filter((verb) => !linkOf(verb, match));
  if ((asked.includes("want") && !judges(match)) || !missing.every((verb) => governsClaim(verb, match)))
    return FIT.other;
  const mistakes = [receivesWhatIsSent, takesOtherForAbility, takesSoughtForHad];
  if (makesWhatIsUsed(match, asked) || mistakes.some((test) => test(match))) return FIT.other;
  // In "enjoy watching horror" the liking is the claim.
  if (match.terms.some(({ term }) => term.pole)) return 1;
  const others = asked.filter((verb) => !verbs.some(({ term }) => term.relation === verb));
  return Math.min(1, ...missing.map(({ term }) => fitWithout(term.relation!, others, match)));
}

export function isOtherDeed(match: Match): boolean {
  return verbFit(match) === FIT.other;
}
