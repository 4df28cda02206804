import { ratesUnsaid } from "../choosing/polarity.js";
import { coverage, isMeaningful, matchedIn } from "../grounding/align.js";
import { canBeVerb, namesPeople } from "../meaning/word-kin.js";
import { isAnyone } from "../people/names.js";
import { isAside, type Weighed } from "../questionnaire/label.js";
import type { Option } from "../questionnaire/options.js";
import { ASKS_WHO } from "../questionnaire/profile.js";
import type { Term } from "../wording/terms.js";
import { isPlural, textOf } from "../wording/tokens.js";
import { unitNamed } from "../wording/units.js";
import { judges, type Match } from "./match.js";
import { findsOtherUse } from "./other-use.js";

const FIT = { aside: 0.78, judged: 0.72, other: 0.55 };
/** A claim that says this much of a question is about it, whatever its kind. */
const MOST_OF_IT = 0.7;
/** To find a deed acceptable is not to do it. */
const MORAL = /\b(?:justifi|acceptable)/i;
const SHORTEST_STATEMENT = 6;
const ASKS_KIND = /\b(?:level|type|kind|sort|stage|year|mode) of(?: your| the)?$/;
/** An answer for those who are of no kind. */
const OUTSIDE = /\b(?:no|not|none|un\w+ed)\b|n['’]t\b/i;

/** "Judges" are not those who answer a question about judges. */
function isAboutThem({ claim, profile, terms, matched }: Match): boolean {
  const noun = terms.findLast(isMeaningful);
  if (!claim.noun || profile.firstPerson || noun?.term.role !== "content" || !noun.inLabel) return false;
  if (!isPlural(claim.tokens[noun.term.at]!) || ASKS_WHO.test(profile.question.label)) return false;
  const said = coverage(profile.label, matched);
  const graded = profile.shape === "stance" && !profile.options.some(({ tokens }) => tokens[0]?.word === "yes");
  if (graded) return !terms.some(({ term }) => term.pole) && said < 0.8;
  return (
    noun.inLabel.terms.some(
      ({ word }) => namesPeople(word) || (`${word}s` === noun.term.word && namesPeople(noun.term.word)),
    ) && said < 0.6
  );
}

/** Those who rent "from a private landlord" are not landlords, nor is all of "Security (police, army)" the police. */
function namesAnother(match: Match): boolean {
  const noun = match.terms.findLast(isMeaningful);
  if (!match.claim.noun || !noun || !namesPeople(noun.term.word)) return false;
  const others = match.profile.label.some(
    ({ term, weight }) => weight && term.word.endsWith("s") && namesPeople(term.word),
  );
  // A list headed "Neighbours" names other people.
  if (others && !match.matched.size && !match.profile.identity && !/\byou/i.test(match.profile.question.label))
    return true;
  return match.choice.options.every((option) => {
    const said = [...matchedIn(match, option)];
    if (/\(.*,/.test(option.answer.label) && said.every((term) => isAside(option.tokens, term))) return true;
    if (said.every(({ at }) => /^(?:another|fellow)$/.test(option.tokens[at - 1]?.word ?? ""))) return true;
    const first = option.tokens.findIndex(({ word }) => /^(?:from|by|with)$/.test(word));
    // So too after a verb and a dash: "Rent - private landlord".
    const [lead] = option.terms;
    if (lead && canBeVerb(lead.word) && !namesPeople(lead.word) && said.every(({ section }) => section > lead.section))
      return true;
    const own = noun.inOptions.get(option)?.terms ?? [];
    return (
      first >= 0 && own.length > 0 && own.every(({ at, segment }) => at > first && segment === option.terms[0]!.segment)
    );
  });
}

/** Every answer to "Level of study" is a student's, so those known as kinds of student are only some of them. */
function takesPartForWhole({ profile: { tokens, options, question }, terms, choice }: Match): boolean {
  const [group, ...more] = terms.filter(isMeaningful);
  const others = options.filter((option) => !choice.options.includes(option));
  if (!group?.inLabel || more.length || question.type !== "single" || !others.length) return false;
  return (
    group.inLabel.terms.some(({ at }) => ASKS_KIND.test(textOf(tokens.slice(0, at)))) &&
    choice.options.every((option) => group.inOptions.get(option)?.member) &&
    !others.some(({ answer }) => OUTSIDE.test(answer.label))
  );
}

/** "Do you recline your seat when you fly?" does not ask whether they fly, nor is a donor to "a candidate running" one. */
function isSaidInPassing({ profile: { tokens, label, shape }, matched }: Match): boolean {
  // "Age when married" does ask about the marriage.
  if (shape === "number" || shape === "bands") return false;
  const opens = tokens.findIndex(
    ({ word }, at) =>
      /^(?:when|while|if|whenever|because|who)$/.test(word) ||
      (at > 1 && word.endsWith("ing") && !isAnyone(tokens[at - 1]!) && namesPeople(tokens[at - 1]!.word)),
  );
  const after = [...matched].every(({ role, at }) => at >= opens || (role !== "content" && role !== "relation"));
  const sections = new Set([...matched].map(({ section }) => section));
  const isMain = ({ term, weight }: Weighed): boolean =>
    weight > 0 && term.role === "content" && term.at < opens && sections.has(term.section);
  return opens > 0 && after && label.some(isMain);
}

const prescribes = ({ choice }: Match): boolean =>
  choice.options.length > 0 && choice.options.every(({ answer }) => /\bshould\b/i.test(answer.label));

/** The "Number of employees" is not counted in hours. */
function countsOtherThing({ claim, profile: { tokens, options } }: Match): boolean {
  const measured = claim.amount?.unit && claim.amount.unit.measure !== "times";
  if (!measured || !/\b(?:number of|how many)\b/.test(textOf(tokens))) return false;
  return !tokens.some(({ word }) => unitNamed(word)) && !options.some(({ amount }) => amount?.unit);
}

/** "I was made redundant" is a fact, though it answers a question about reasons. */
function asksOpinion({ profile, choice, named }: Match): boolean {
  const isOwnDeed = ({ tokens: [subject, verb] }: Option): boolean =>
    subject?.word === "i" && verb !== undefined && /^(?:was|had|took|gave|went|left|got)$|ed$/.test(verb.word);
  return profile.opinion && !(named && choice.options.every(isOwnDeed));
}

/** Those who do not fund a trip by "Savings" may have some all the same. */
function takesUnusedForLacking({ claim, profile: { question, tokens }, choice, terms }: Match): boolean {
  const means = question.type === "multi" && /^(?:how (?:do|did)|why)\b/.test(textOf(tokens));
  const having = terms.every(
    ({ term, inLabel }) => claim.tokens[term.at]!.inHead || !(term.relation || (inLabel && isMeaningful({ term }))),
  );
  return means && Boolean(choice.not) && having;
}

/** To lose someone is not to lose a job. */
function lacksOtherPerson({ terms, profile, choice }: Match): boolean {
  const other = terms.some(({ term }) => term.at > 1 && /^(?:someone|somebody)$/.test(term.word));
  const theirs = [...profile.label.map(({ term }) => term), ...choice.options.flatMap((option) => option.terms)];
  const isPerson = ({ word, role }: Term): boolean =>
    role === "anyone" || /^(?:other|family|member)/.test(word) || namesPeople(word);
  return other && !theirs.some(isPerson);
}

/** Whether a question asks for a view of a thing: by its wording, by its answers, or by a quality that the claim leaves out. */
export function asksView(match: Match): boolean {
  const { profile, matched } = match;
  const rates = profile.label.some(
    ({ term, weight }) => weight > 0.1 && term.pole && !/^(?:like|high)$/.test(term.pole.quality) && !matched.has(term),
  );
  return asksOpinion(match) || prescribes(match) || (rates && !profile.firstPerson);
}

/** Not all who are "of Asian origin, such as Chinese" are Chinese. */
function namesExample({ profile: { tokens }, matched }: Match): boolean {
  const opens = tokens.findIndex(({ word }, at) => word === "such" && tokens[at + 1]?.word === "as");
  const named = [...matched].filter(({ role }) => role === "content");
  return opens > 0 && named.length > 0 && named.every(({ at }) => at > opens);
}

/** A yes to "Electric bicycle" is narrower than a bicycle. */
function omitsModifier({ profile: { label, tokens, options }, matched }: Match): boolean {
  const [modifier, noun] = label;
  const pair = tokens.length === 2 && options.length === 2 && noun !== undefined && modifier!.weight > 0.5;
  return pair && matched.has(noun.term) && !matched.has(modifier!.term);
}

/** A bare "Law", rated from 1 to 5, finds those who like it and not lawyers. */
function takesTasteForFact(match: Match): boolean {
  const { claim, profile, terms } = match;
  const statement = profile.firstPerson || profile.tokens.length >= SHORTEST_STATEMENT;
  const plain = !judges(match) && !claim.amount && !terms.some(({ term }) => term.relation);
  return ratesUnsaid(profile) && !statement && plain;
}

/** "Confidence in unions" does not find their members. */
function ratesThing(match: Match): boolean {
  const { label, shape, firstPerson } = match.profile;
  const rates = label.some(
    ({ term }) => /^(?:trust|worry|satisfied|important)$/.test(term.pole?.quality ?? "") && !match.matched.has(term),
  );
  return (
    rates && shape === "stance" && !firstPerson && !match.terms.some(({ term }) => term.pole ?? term.role === "opining")
  );
}

/** An answer that is the thing itself is better than one that gives it as an example. */
function namesByExample(match: Match): boolean {
  return match.choice.options.every((option) => {
    const said = [...matchedIn(match, option)].filter(
      (term) =>
        term.role === "content" && term.keys[0] && match.terms.some(({ term: own }) => own.keys[0] === term.keys[0]),
    );
    return /\([^)]*,[^)]*,/.test(option.answer.label) && said.some((term) => isAside(option.tokens, term));
  });
}

/** Whether the question is about someone or something else, though it has the claim's words. */
export function isOnOtherSubject(match: Match): boolean {
  const { profile, matched, named } = match;
  if (profile.otherPeople.length && !profile.otherPeople.some((term) => matched.has(term))) return true;
  if (!judges(match) && (prescribes(match) || MORAL.test(profile.question.label))) return true;
  if (findsOtherUse(match) || countsOtherThing(match) || lacksOtherPerson(match)) return true;
  return named
    ? namesAnother(match) || takesUnusedForLacking(match) || takesPartForWhole(match)
    : isAboutThem(match) || namesExample(match) || takesTasteForFact(match) || isSaidInPassing(match);
}

/** Whether the question is about the respondent, and about the same kind of thing as the claim: a fact, or an opinion. */
export function subjectFit(match: Match, said: number): number {
  const { profile, matched, named } = match;
  if (isOnOtherSubject(match) || (asksOpinion(match) && !judges(match) && said < MOST_OF_IT)) return FIT.other;
  if (!named && ratesThing(match)) return FIT.other;
  if (named && namesByExample(match)) return FIT.aside;
  if (!named) return profile.area || omitsModifier(match) ? FIT.aside : 1;
  const unsaidPole = profile.label.some(({ term, weight }) => term.pole && weight > 0.1 && !matched.has(term));
  return unsaidPole && !judges(match) ? FIT.judged : 1;
}
