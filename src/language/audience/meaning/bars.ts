import type { Dataset } from "../../../survey/dataset.js";
import { worldGazetteer } from "../../scope/gazetteer.js";
import { homeCountryOf } from "../../scope/home-country.js";
import { isEnglishWord } from "../../words/typos.js";
import { isRemainder } from "../choosing/choose.js";
import { ratesUnsaid } from "../choosing/polarity.js";
import { contradicts } from "../choosing/turning-words.js";
import { isMeaningful } from "../grounding/align.js";
import type { Profile } from "../questionnaire/profile.js";
import { questionnaireOf } from "../questionnaire/questionnaire.js";
import { judges, lackedBy, linkOf, type Match } from "../scoring/match.js";
import { isPlainlyOfAnother, seemsOfAnother } from "../scoring/other-subject.js";
import { asksPresence, omitsModifier } from "../scoring/subject-fit.js";
import { isOtherTime } from "../scoring/time-fit.js";
import { isOtherDeed } from "../scoring/verb-fit.js";
import { lexicon } from "../wording/lexicon.js";
import type { Term } from "../wording/terms.js";
import { isPlural, type Token, textOf } from "../wording/tokens.js";
import { type Doubt, isOwnTrait, keyOf } from "./doubts.js";
import { isName, namesPeople } from "./word-kin.js";

const BARE_LABEL = 3;
/** The model does not know the tail of a compound that is this short. */
const CLIPPED = 3;

/** A partner's job is not the respondent's, though the model often finds that it fits. */
function isOfOthers({ profile, claim: { tokens } }: Match): boolean {
  const namesOthers =
    lexicon().otherPeople.all(tokens).length > 0 ||
    tokens[0]!.word === "whose" ||
    tokens.some(
      ({ word, inHead }) => !inHead && (namesPeople(word) || /^(?:some(?:one|body)|famil(?:y|ies))$/.test(word)),
    );
  return profile.otherPeople.length > 0 && !namesOthers;
}

/** Words that another question accounts for are a condition of their own, unless this one has them too. */
export function dropsCondition(match: Match, { absorbed }: Doubt): boolean {
  const own = match.terms.filter(
    (aligned) => isMeaningful(aligned) && absorbed?.tokens.some(({ word }) => word === aligned.term.word),
  );
  return Boolean(absorbed?.readings[0]?.expression) && own.length > 0 && !own.some((aligned) => linkOf(aligned, match));
}

/** The question has every word, and one more that turns it round: "a ban on". */
function isTurnedRound(match: Match): boolean {
  const { profile, matched } = match;
  // In "lost money to a scam" it is the money that was lost, and the model can tell what that means for the scam.
  const objectOf = ({ at }: Term): Term | undefined =>
    profile.label.find(({ term }) => term.at > at && term.role === "content")?.term;
  // Nor does a purpose turn anything: "doing enough to reduce crime".
  const isPurpose = ({ at }: Term): boolean =>
    profile.tokens[at - 1]?.word === "to" && [...matched].some((term) => term.at === at - 2);
  const turned =
    !profile.reversing.some((term) => matched.has(term)) &&
    profile.reversing.some((term) => !isPurpose(term) && matched.has(objectOf(term) ?? [...matched][0]!));
  return turned && !lackedBy(match).length;
}

/** A name that a question lacks is another thing, however alike the model finds it: Hindi is not Hindu. */
function lacksName(match: Match, dataset: Dataset): boolean {
  const isProper = ({ capital, typed = "", word }: Token): boolean =>
    capital === true || isName(word) || (/^\p{Lu}/u.test(typed) && !isEnglishWord(word));
  // The survey's own country goes without saying, though not where it may be someone's birthplace or language.
  const isHome = ({ word }: Token): boolean =>
    !match.profile.identity && judges(match) && worldGazetteer().get(word)?.place === (homeCountryOf(dataset) ?? null);
  return lackedBy(match)
    .map(({ at }) => match.claim.tokens[at]!)
    .some((token) => isProper(token) && !isHome(token));
}

/** "Married dog owners" are not all dog owners. */
function addsNothing(match: Match, { absorbed }: Doubt): boolean {
  const alone = absorbed?.readings[0];
  const narrows = ({ at, role }: Term): boolean =>
    role === "content" && !lexicon().classifiers.whole([match.claim.tokens[at]!]);
  const same = alone?.match?.choice.options.every((option) => match.choice.options.includes(option)) ?? true;
  return alone?.question === match.profile.question && same && lackedBy(match).some(narrows);
}

/** Not all who have a firearm have a handgun, where the next question asks which kind. */
function lacksWordOfFollowUp(match: Match, _: Doubt, dataset: Dataset): boolean {
  const isFollowUp = ({ question }: Profile): boolean => question.routedFrom?.question === match.profile.question.code;
  return lackedBy(match).some(
    ({ role, keys: [stem = ""] }) =>
      role === "content" &&
      questionnaireOf(dataset)
        .holding(stem)
        .some(
          (other) =>
            isFollowUp(other) && other.options.some(({ tokens }) => tokens.length === 1 && tokens[0]!.stem === stem),
        ),
  );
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

/** Of all the things that someone uses, a multi-select does not say which is the main one. */
function takesAnyForMain(match: Match): boolean {
  const isMain = ({ word }: Term | Token): boolean => /^(?:main|mainly|primary|primarily)$/.test(word);
  return match.profile.question.type === "multi" && lackedBy(match).some(isMain) && !match.profile.tokens.some(isMain);
}

/** The ideal number of children is not how many someone has, or has yet to have. */
function takesIdealForFact({ profile, claim }: Match): boolean {
  return /\bideal/i.test(profile.text) && !/\b(?:ideal|would|should|think|prefer)/.test(textOf(claim.tokens));
}

/** A number in a description counts the options of a multi-select only where it is of something: "three or more pets". */
function countsUnnamed({ choice, claim: { tokens, amount } }: Match): boolean {
  return choice.least !== undefined && amount !== undefined && !tokens.slice(amount.end).some(isPlural);
}

/** "Members" and "users" do not say of what, so no guess can. */
function suppliesObject({ claim }: Match): boolean {
  return /^(?:member|user|owner|customer|client|holder|fan|lover)s$/.test(keyOf(claim.tokens));
}

/** The model hardly tells "skilled" from "unskilled". */
function missesPrefix(match: Match): boolean {
  const asked = [match.profile, ...match.choice.options].flatMap(({ tokens }) => tokens.map(({ word }) => word));
  return lackedBy(match).some(({ word }) => asked.includes(`un${word}`) && !asked.includes(word));
}

/** "First-gen" is one word, which "First choice" does not half say. */
function splitsCompound(match: Match): boolean {
  const { claim, terms } = match;
  const isSaid = (at: number): boolean =>
    terms.some((aligned) => aligned.term.at === at && isMeaningful(aligned) && linkOf(aligned, match));
  const isSpeltOut = (at: number): boolean =>
    [match.profile, ...match.choice.options].some(({ tokens }) =>
      textOf(tokens).includes(textOf(claim.tokens.slice(at - 1, at + 1))),
    );
  return lackedBy(match).some(
    ({ at, word }) => claim.tokens[at]!.tied && word.length <= CLIPPED && isSaid(at - 1) && !isSpeltOut(at),
  );
}

/** "Over a quarter" is a threshold, though the rules cannot work it out. */
function dropsFraction(match: Match): boolean {
  const { shape } = match.profile;
  return (
    (shape === "bands" || shape === "number") &&
    lackedBy(match).some(({ word }) => /^(?:quarters?|thirds?|half)$/.test(word))
  );
}

/** All bartenders are not "past bartenders". */
function lacksPast(match: Match): boolean {
  return match.claim.noun && match.profile.tense !== "past" && lackedBy(match).some(({ word }) => word === "past");
}

/** "Physics professors" are not all in physics, where another question asks who is a professor. */
function lacksKindOfPeople(match: Match, _: Doubt, dataset: Dataset): boolean {
  const noun = match.claim.tokens.at(-1)!;
  const isLacked = match.claim.noun && namesPeople(noun.word) && lackedBy(match).some(({ word }) => word === noun.word);
  const tells = ({ question, identity, options }: Profile): boolean =>
    identity && question !== match.profile.question && options.some(({ tokens }) => tokens[0]!.base === noun.base);
  return isLacked && questionnaireOf(dataset).holding(noun.stem).some(tells);
}

function takesAll({ profile, choice }: Match): boolean {
  return !choice.range && profile.options.length > 1 && choice.options.length === profile.options.length;
}

/** How many rules an unbarred proposal breaks that are more often right than not, but that the models may outweigh. */
export function objectionsTo(match: Match, dataset: Dataset): number {
  return [seemsOfAnother, isTurnedRound, lacksName].filter((objects) => objects(match, dataset)).length;
}

/** Whether a proposal breaks a rule, so that nothing the models say can make up for it. */
export function isBarred(match: Match, doubt: Doubt, dataset: Dataset): boolean {
  const bars = [
    lacksWitness,
    takesAll,
    missesPrefix,
    splitsCompound,
    dropsFraction,
    suppliesObject,
    countsUnnamed,
    takesRemainder,
    takesAnyForMain,
    takesIdealForFact,
    takesOtherDoers,
    omitsModifier,
    asksPresence,
    (own: Match) => contradicts(own, own.choice),
    isOtherTime,
    isOfOthers,
    isPlainlyOfAnother,
    lacksPast,
    lacksKindOfPeople,
    lacksWordOfFollowUp,
    dropsCondition,
    addsNothing,
  ];
  return isOwnTrait(match.profile.question) || bars.some((bar) => bar(match, doubt, dataset));
}
