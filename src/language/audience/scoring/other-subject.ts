import { isStopWord } from "../../words/terms.js";
import { ratesUnsaid } from "../choosing/polarity.js";
import { coverage, isMeaningful, matchedIn } from "../grounding/align.js";
import { canBeVerb, namesPeople } from "../meaning/word-kin.js";
import { isAnyone } from "../people/names.js";
import { isAside, type Weighed } from "../questionnaire/label.js";
import { ASKS_WHO } from "../questionnaire/profile.js";
import { hasBarePoints } from "../questionnaire/shape.js";
import type { Term } from "../wording/terms.js";
import { isPlural, textOf } from "../wording/tokens.js";
import { unitNamed } from "../wording/units.js";
import { judges, lackedBy, type Match } from "./match.js";
import { isOfOtherDeed } from "./other-deed.js";
import { swapsRoles } from "./other-role.js";
import { findsOtherUse } from "./other-use.js";

/** To find a deed acceptable is not to do it. */
const MORAL = /\b(?:justifi|acceptable)/i;
const HEDGE = /^if (?:at|ever|any|anything)$/;
const SHORTEST_STATEMENT = 6;
const ASKS_KIND = /\b(?:level|type|kind|sort|stage|year|mode) of(?: your| the)?$/;
/** An answer for those who are of no kind. */
const OUTSIDE = /\b(?:no|not|none|un\w+ed)\b|n['’]t\b/i;

/** "Judges" are not those who answer a question about judges, or count them. "Volunteer work" does find volunteers. */
function isAboutThem({ claim, profile, terms, matched }: Match): boolean {
  const noun = terms.findLast(isMeaningful);
  if (!claim.noun || profile.firstPerson || noun?.term.role !== "content" || !noun.inLabel) return false;
  if (noun.inOptions.size === 1 && profile.options.length > 2 && profile.shape === "stance") return false;
  const plural =
    isPlural(claim.tokens[noun.term.at]!) ||
    noun.inLabel.terms.some(({ word }) => word === `${noun.term.word}s` && namesPeople(word));
  if (!plural || ASKS_WHO.test(profile.question.label)) return false;
  const { tokens } = profile;
  const inLabel = noun.inLabel.terms;
  if (inLabel.some(({ word, at }) => !word.endsWith("s") && tokens[at + 1]?.word === "work")) return false;
  // A label that ends in "(Volunteer)" says what it finds.
  if (profile.text.toLowerCase().endsWith(`(${noun.term.word.slice(0, -1)})`)) return false;
  const isCounted = ({ word, at }: Term): boolean =>
    word === noun.term.word && /\b(?:how many|number of)(?: \S+)?$/.test(textOf(tokens.slice(0, at)));
  if (!claim.amount && inLabel.some(isCounted)) return true;
  const said = coverage(profile.label, matched);
  const graded = profile.shape === "stance" && (profile.qualities.size > 0 || hasBarePoints(profile.options));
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
  // A school that is "Mostly Catholic" makes nobody one.
  const ofPlace = /\byour (?:school|area|neighbou?rhood|community|friends|workplace)\b/.test(
    textOf(match.profile.tokens),
  );
  if (
    ofPlace &&
    match.choice.options.every(({ tokens }) => /^(?:mostly|mainly|predominantly|all)$/.test(tokens[0]!.word))
  )
    return true;
  // A list headed "Neighbours" names other people.
  if (others && !match.matched.size && !match.profile.identity && !/\byou/i.test(match.profile.question.label))
    return true;
  return match.choice.options.every((option) => {
    const said = [...matchedIn(match, option)];
    if (!said.length) return false;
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
function isSaidInPassing(match: Match): boolean {
  const { tokens, label, shape } = match.profile;
  const { matched } = match;
  // "Age when married" does ask about the marriage. Words that the question lacks may be its main clause in other terms.
  if (shape === "number" || shape === "bands" || lackedBy(match).length) return false;
  const opens = tokens.findIndex(
    ({ word }, at) =>
      (/^(?:when|while|if|whenever|because|who)$/.test(word) && !HEDGE.test(textOf(tokens.slice(at, at + 2)))) ||
      (at > 1 && word.endsWith("ing") && !isAnyone(tokens[at - 1]!) && namesPeople(tokens[at - 1]!.word)),
  );
  const after = [...matched].every(({ role, at }) => at >= opens || (role !== "content" && role !== "relation"));
  const sections = new Set([...matched].map(({ section }) => section));
  const isMain = ({ term, weight }: Weighed): boolean =>
    weight > 0 && term.role === "content" && term.at < opens && sections.has(term.section);
  const inItem = [...matched].some(({ at }) => tokens.slice(opens, at).some(({ word }) => word === "?"));
  return opens > 0 && after && !inItem && label.some(isMain);
}

export const prescribes = ({ choice }: Match): boolean =>
  choice.options.length > 0 && choice.options.every(({ answer }) => /\bshould\b/i.test(answer.label));

/** The "Number of employees" is not counted in hours, nor the "Number of cars" in people. */
function countsOtherThing({ claim, profile: { tokens, options } }: Match): boolean {
  const [, counted] = textOf(tokens).match(/\b(?:number of|how many) (\w+s)\b/) ?? [];
  const ofPeople = claim.tokens.some(
    (token, at) => token.word === "people" && claim.tokens[at - 1]?.value !== undefined,
  );
  // Nor are "hours worked at all jobs" counted in jobs.
  const thing = claim.amount && !claim.amount.unit ? claim.tokens[claim.amount.end] : undefined;
  const unit = tokens.findIndex(({ word }) => /^(?:hours|minutes)$/.test(word));
  if (thing && unit >= 0 && tokens.some(({ base }, at) => at > unit && base === thing.base) && !isStopWord(thing.word))
    return true;
  if (ofPeople && counted && !namesPeople(counted) && !/^(?:person|member|individual)s$/.test(counted)) return true;
  const measured = claim.amount?.unit && claim.amount.unit.measure !== "times";
  if (!measured || !/\b(?:number of|how many)\b/.test(textOf(tokens))) return false;
  return !tokens.some(({ word }) => unitNamed(word)) && !options.some(({ amount }) => amount?.unit);
}

/** Those who do not fund a trip by "Savings" may have some all the same. */
function takesUnusedForLacking({ claim, profile: { question, tokens }, choice, terms }: Match): boolean {
  const means = question.type === "multi" && /^(?:how (?:do|did)|why)\b/.test(textOf(tokens));
  const having = terms.every(
    ({ term, inLabel }) => claim.tokens[term.at]!.inHead || !(term.relation || (inLabel && isMeaningful({ term }))),
  );
  return means && Boolean(choice.not) && having;
}

const speaksOfSomeone = ({ terms }: Match): boolean =>
  terms.some(({ term }) => term.at > 1 && /^some(?:one|body)$/.test(term.word));

/** To lose someone is not to lose a job. */
function lacksOtherPerson(match: Match): boolean {
  const { profile, choice } = match;
  const theirs = [...profile.label.map(({ term }) => term), ...choice.options.flatMap((option) => option.terms)];
  const isPerson = ({ word, role }: Term): boolean =>
    role === "anyone" || /^(?:other|family|member)/.test(word) || namesPeople(word);
  return speaksOfSomeone(match) && !theirs.some(isPerson);
}

/** To "live with a smoker" is not to smoke. */
function takesCompanionForSelf({ claim, profile }: Match): boolean {
  const [, noun] = textOf(claim.tokens).match(/\b(?:liv\w+ with|married to|knows?|dating) an? (\w+)$/) ?? [];
  const ofSelf = /^(?:do|are) you$/.test(textOf(profile.tokens.slice(0, 2)));
  const shared = /\b(?:with|know|married|dating|any\w*|some\w+|household)\b/.test(textOf(profile.tokens));
  return noun !== undefined && namesPeople(noun) && ofSelf && !shared;
}

/** Not all who are "of Asian origin, such as Chinese" are Chinese. */
function namesExample({ profile: { tokens }, matched }: Match): boolean {
  const opens = tokens.findIndex(({ word }, at) => word === "such" && tokens[at + 1]?.word === "as");
  const named = [...matched].filter(({ role }) => role === "content");
  const resumes = tokens.slice(opens).some(({ word }) => word === "how");
  return opens > 0 && !resumes && named.length > 0 && named.every(({ at }) => at > opens);
}

/** A bare "Law", rated from 1 to 5, finds those who like it and not lawyers. */
function takesTasteForFact(match: Match): boolean {
  const { claim, profile, terms } = match;
  const statement = profile.firstPerson || profile.tokens.length >= SHORTEST_STATEMENT;
  const plain = !judges(match) && !claim.amount && !terms.some(({ term }) => term.relation);
  return ratesUnsaid(profile) && !statement && plain;
}

/** Under "Reject army rule", those who "approve" may approve of the rejecting or of the rule. */
function approvesEither(match: Match): boolean {
  const { reversing, options } = match.profile;
  const approving = options.some(({ tokens }) => tokens.some(({ base }) => base.startsWith("approv")));
  return approving && !judges(match) && reversing.some((term) => match.matched.has(term));
}

/** Those who "tried to stop" did not all stop. */
function takesAttemptForDeed({ profile, claim }: Match): boolean {
  const said = textOf(claim.tokens);
  const ended = claim.formerly || /\b(?:stopped|quit|g[ai]ven? up)\b/.test(said);
  return ended && /\b(?:tried|trying) to\b/.test(textOf(profile.tokens)) && !/\b(?:tr[yi]|attempt|want)/.test(said);
}

/** A clinic in the place where the sample was drawn is not where someone works. */
function takesPlaceForPerson({ profile, claim }: Match): boolean {
  return profile.area && !/\b(?:area|near|local|communit|village|neighbo|place|psu|liv)/.test(textOf(claim.tokens));
}

/** The sex of someone's child does not make them "male". */
function asksOthersGender({ claim, profile }: Match): boolean {
  const own = claim.tokens.some((token) => token.inHead && /^(?:fe)?male$/.test(token.word));
  return own && !profile.question.role && /^(?=.*\b(?:sex|gender)\b).*\bchild/i.test(profile.text);
}

function meansItsOtherPeople(match: Match): boolean {
  const family = match.claim.tokens.some(({ base, inHead }) => !inHead && /^(?:family|relativ)/.test(base));
  return match.profile.otherPeople.some(
    (term) =>
      match.matched.has(term) ||
      (/^(?:any|some)one$/.test(term.word) && speaksOfSomeone(match)) ||
      (family && /^(?:mother|father|parents)$/.test(term.word)),
  );
}

/** Whether the question is about someone or something else, beyond doubt. */
export function isPlainlyOfAnother(match: Match): boolean {
  const { profile, named } = match;
  if (profile.otherPeople.length && !meansItsOtherPeople(match)) return true;
  if (!judges(match) && (prescribes(match) || MORAL.test(profile.question.label))) return true;
  if (swapsRoles(match) || countsOtherThing(match) || isOfOtherDeed(match)) return true;
  return named
    ? namesAnother(match) || asksOthersGender(match) || takesUnusedForLacking(match) || takesPartForWhole(match)
    : [
        namesExample,
        takesTasteForFact,
        approvesEither,
        takesAttemptForDeed,
        takesCompanionForSelf,
        takesPlaceForPerson,
      ].some((test) => test(match));
}

/** The signs of another subject that are more often right than not. */
export function seemsOfAnother(match: Match): boolean {
  const signs = [findsOtherUse, lacksOtherPerson, ...(match.named ? [] : [isAboutThem, isSaidInPassing])];
  return signs.some((test) => test(match));
}

/** Whether the question is most likely about someone or something else, though it has the claim's words. */
export function isOnOtherSubject(match: Match): boolean {
  return isPlainlyOfAnother(match) || seemsOfAnother(match);
}
