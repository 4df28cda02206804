import { isEnglishWord } from "../../words/typos.js";
import { isRemainder } from "../choosing/choose.js";
import { ratesUnsaid } from "../choosing/polarity.js";
import { isMeaningful } from "../grounding/align.js";
import { lackedBy, linkOf, type Match } from "../scoring/match.js";
import { isOnOtherSubject } from "../scoring/other-subject.js";
import { omitsModifier } from "../scoring/subject-fit.js";
import { isOtherTime } from "../scoring/time-fit.js";
import { isOtherDeed } from "../scoring/verb-fit.js";
import { lexicon } from "../wording/lexicon.js";
import type { Term } from "../wording/terms.js";
import type { Token } from "../wording/tokens.js";
import { type Doubt, isOwnTrait } from "./doubts.js";
import { isName, namesPeople } from "./word-kin.js";

const BARE_LABEL = 3;

/** A partner's job is not the respondent's, though the model often finds that it fits. */
function isOfOthers({ profile, claim: { tokens } }: Match): boolean {
  const namesOthers =
    lexicon().otherPeople.all(tokens).length > 0 ||
    tokens[0]!.word === "whose" ||
    tokens.some(({ word, inHead }) => !inHead && namesPeople(word));
  return profile.otherPeople.length > 0 && !namesOthers;
}

/** Words that another question accounts for are a condition of their own, unless this one has them too. */
function dropsCondition(match: Match, { absorbed }: Doubt): boolean {
  const own = match.terms.filter(
    (aligned) => isMeaningful(aligned) && absorbed?.tokens.includes(match.claim.tokens[aligned.term.at]!),
  );
  return Boolean(absorbed?.readings[0]?.expression) && own.length > 0 && !own.some((aligned) => linkOf(aligned, match));
}

/** The question has every word, and one more that turns it round: "a ban on". */
function isTurnedRound(match: Match): boolean {
  const { profile, matched } = match;
  // In "lost money to a scam" it is the money that was lost, and the model can tell what that means for the scam.
  const objectOf = ({ at }: Term): Term | undefined =>
    profile.label.find(({ term }) => term.at > at && term.role === "content")?.term;
  const turned = profile.reversing.some(
    (term) => !matched.has(term) && matched.has(objectOf(term) ?? [...matched][0]!),
  );
  return turned && !lackedBy(match).length;
}

/** A name that a question lacks is another thing, however alike the model finds it: Hindi is not Hindu. */
function lacksName(match: Match): boolean {
  const isProper = ({ capital, typed = "", word }: Token): boolean =>
    capital === true || isName(word) || (/^\p{Lu}/u.test(typed) && !isEnglishWord(word));
  return lackedBy(match).some(({ at }) => isProper(match.claim.tokens[at]!));
}

/** "Married dog owners" are not all dog owners. */
function addsNothing(match: Match, { absorbed }: Doubt): boolean {
  const alone = absorbed?.readings[0];
  const narrows = ({ at, role }: Term): boolean =>
    role === "content" && !lexicon().classifiers.whole([match.claim.tokens[at]!]);
  const same = alone?.match?.choice.options.every((option) => match.choice.options.includes(option)) ?? true;
  return alone?.question === match.profile.question && same && lackedBy(match).some(narrows);
}

/** No answer can stand witness for "any of these", for a place in a ranking, or for a 5 under a bare "Heights". */
export function lacksWitness({ profile, choice }: Match): boolean {
  const { shape, tokens } = profile;
  if (shape === "list") return choice.named === undefined && choice.options.length !== 1;
  return shape === "ranking" || (ratesUnsaid(profile) && tokens.length <= BARE_LABEL);
}

function takesRemainder(match: Match): boolean {
  return isRemainder(match, match.choice) && !lackedBy(match).length;
}

/** "Rickshaw drivers" are not those who use one. */
function takesOtherDoers(match: Match): boolean {
  return (
    match.claim.noun &&
    isOtherDeed(match) &&
    lackedBy(match).some(({ relation }) => relation === "drive" || relation === "work")
  );
}

function takesAll({ profile, choice }: Match): boolean {
  return !choice.range && profile.options.length > 1 && choice.options.length === profile.options.length;
}

/** Whether a proposal breaks a rule, so that nothing the models say can make up for it. */
export function isBarred(match: Match, doubt: Doubt): boolean {
  const bars = [
    lacksWitness,
    takesAll,
    takesRemainder,
    isTurnedRound,
    takesOtherDoers,
    omitsModifier,
    isOtherTime,
    isOfOthers,
    isOnOtherSubject,
    lacksName,
    dropsCondition,
    addsNothing,
  ];
  return isOwnTrait(match.profile.question) || bars.some((bar) => bar(match, doubt));
}
