import { type Aligned, isMeaningful } from "../grounding/align.js";
import { canBeVerb, isVerb, namesPeople } from "../meaning/word-kin.js";
import type { Term } from "../wording/terms.js";
import type { Match } from "./match.js";

/** To play games is to be a gamer. */
const MAKING = /^(?:play|mak|made|do|tak|took|writ|wrote|giv|gave|teach|run|creat|go)/;
/** A vegan diet makes a vegan, where a vegan sausage does not. */
const DEFINING = /^(?:diet|lifestyle|faith|religion|church|party|origin|descent|background|heritage|status)$/;

function modifiesThing(term: Term, text: readonly Term[]): boolean {
  const next = text.find(({ at, section }) => at === term.at + 1 && section === term.section);
  return next?.role === "content" && !DEFINING.test(next.word) && !namesPeople(next.word);
}

/** Those who "miss lectures" are not lecturers. */
function isObjectOfDeed(term: Term, text: readonly Term[]): boolean {
  if (!/[^s]s$/.test(term.word) || namesPeople(term.word)) return false;
  const verb = text.findLast(
    ({ at, segment, role, word }) =>
      at < term.at && segment === term.segment && (role === "relation" || (role === "content" && isVerb(word))),
  );
  return verb !== undefined && !MAKING.test(verb.word);
}

/** A question on help for "the poor", or on "poor roads", does not ask who is poor. */
function describesOthers({ term, inLabel }: Aligned, { profile }: Match): boolean {
  const label = profile.label.map((weighed) => weighed.term);
  const personal = profile.firstPerson || /\byou/i.test(profile.question.label);
  const isOfOthers = (own: Term): boolean =>
    own.word === term.word && (profile.tokens[own.at - 1]?.word === "the" || (!personal && modifiesThing(own, label)));
  return inLabel?.terms.every(isOfOthers) ?? false;
}

/** A "burglar alarm" is no burglary. */
function onlyDescribesThing({ term, inLabel }: Aligned, { profile }: Match): boolean {
  const label = profile.label.map((weighed) => weighed.term);
  const describes = (own: Term): boolean =>
    own.keys[0] !== term.keys[0] &&
    profile.tokens.length - own.at === 2 &&
    modifiesThing(own, label) &&
    namesPeople(own.word);
  return inLabel?.terms.every(describes) ?? false;
}

/** Those who went to Bavaria are not Bavarians. */
function isVisitedPlace({ term, inOptions }: Aligned, { claim, profile }: Match): boolean {
  const derived =
    /^\p{Lu}/u.test(claim.tokens[term.at]!.typed ?? "") &&
    [...inOptions.values()].every(({ sureness }) => sureness < 1);
  return (
    derived &&
    profile.label.some(({ term: own }) => own.relation === "attend" || own.relation === "want") &&
    !/relig|worship|church/i.test(profile.question.label)
  );
}

/** Whether a lone word for people is found only where the questionnaire uses it, or its stem, for something else. */
export function findsOtherUse(match: Match): boolean {
  const { claim, profile, choice, named } = match;
  const [noun, ...more] = match.terms.filter(isMeaningful);
  if (!claim.noun || !noun || more.length) return false;
  if (noun.term.pole) return !named && describesOthers(noun, match);
  const { word } = noun.term;
  if (!named && onlyDescribesThing(noun, match)) return true;
  if (named && isVisitedPlace(noun, match)) return true;
  if (profile.identity || !namesPeople(word)) return false;

  const texts = named
    ? choice.options.map((option) => ({ link: noun.inOptions.get(option), text: option.terms }))
    : [{ link: noun.inLabel, text: profile.label.map(({ term }) => term) }];
  const isOtherUse = (term: Term, text: readonly Term[]): boolean => {
    if (/(?<!go)(?:ers|ors|ists|ians)$/.test(word) && isObjectOfDeed(term, text)) return true;
    // An occasional "vegetarian meal" makes no vegetarian, though to volunteer at times makes a volunteer.
    const occasional = profile.shape === "frequency" || profile.question.type === "multi";
    const same = word === term.word || word === `${term.word}s`;
    return occasional && same && !canBeVerb(term.word) && modifiesThing(term, text);
  };
  return texts.every(({ link, text }) => link?.terms.every((term) => isOtherUse(term, text)));
}
