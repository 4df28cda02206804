import { isMeaningful, matchedIn } from "../grounding/align.js";
import { isVerb } from "../meaning/word-kin.js";
import { isAside, type Weighed } from "../questionnaire/label.js";
import type { Option } from "../questionnaire/options.js";
import type { Term } from "../wording/terms.js";
import { textOf } from "../wording/tokens.js";
import { judges, type Match } from "./match.js";
import { isOnOtherSubject, prescribes } from "./other-subject.js";

const FIT = { aside: 0.78, judged: 0.72, other: 0.55 };
/** A claim that says this much of a question is about it, whatever its kind. */
const MOST_OF_IT = 0.7;
const ISSUE = /^(?:problem|risk|threat|priority|danger)$/;

/** Those who "cycle to save money" have said why they cycle. */
function givesPurpose({ claim, profile, terms }: Match): boolean {
  const deed = terms.find((aligned) => isMeaningful(aligned) && aligned.inLabel);
  const purpose = claim.tokens.findLastIndex(({ word }) => word === "to" || word === "for");
  return deed !== undefined && deed.term.at < purpose && /\bwhy\b|\breasons?\b/i.test(profile.question.label);
}

/** "I was made redundant" is a fact, though it answers a question about reasons. */
function asksOpinion(match: Match): boolean {
  const { profile, choice, named } = match;
  const isOwnDeed = ({ tokens: [subject, verb] }: Option): boolean =>
    subject?.word === "i" && verb !== undefined && /^(?:was|had|took|gave|went|left|got)$|ed$/.test(verb.word);
  return profile.opinion && !(named && (choice.options.every(isOwnDeed) || givesPurpose(match)));
}

/** Whether a question asks for a view of a thing: by its wording, by its answers, or by a quality that the claim leaves out. */
export function asksView(match: Match): boolean {
  const { profile, matched } = match;
  const rates = profile.label.some(
    ({ term, weight }) => weight > 0.1 && term.pole && !/^(?:like|high)$/.test(term.pole.quality) && !matched.has(term),
  );
  return asksOpinion(match) || prescribes(match) || (rates && !profile.firstPerson);
}

/** A yes to "Electric bicycle" is narrower than a bicycle, as one to "Is this a family business?" is than a business. */
export function omitsModifier({ profile: { label, tokens, options }, matched }: Match): boolean {
  const [modifier, noun] = label.slice(-2);
  if (!modifier || !noun || options.length !== 2) return false;
  const pair =
    tokens.length === 2 ? modifier.weight > 0.5 : /^is (?:this|it|your \w+) an? \w+ \w+ \?$/.test(textOf(tokens));
  return pair && matched.has(noun.term) && !matched.has(modifier.term);
}

/** Whether the label has a word before the claim's one noun that the claim lacks: "family life", for "life". */
export function narrowsNoun({ profile: { label, tokens }, matched }: Match): boolean {
  const nouns = label.filter(({ term }) => matched.has(term) && term.role === "content");
  const isModifier = ({ term }: Weighed, at: number): boolean =>
    term.at === at &&
    term.role === "content" &&
    !matched.has(term) &&
    tokens[at - 1]?.word !== "or" &&
    !isVerb(term.word);
  return nouns.length === 1 && label.some((weighed) => isModifier(weighed, nouns[0]!.term.at - 1));
}

/** A yes to "a physical or mental condition" may be a yes to the other one. */
export function takesEither({ profile: { label, tokens }, matched, named }: Match): boolean {
  const isUnsaid = (at: number): boolean =>
    label.some(({ term }) => term.at === at && term.role === "content" && !matched.has(term));
  const hasOther = ({ at, role }: Term): boolean =>
    role === "content" && [-1, 1].some((way) => tokens[at + way]?.word === "or" && isUnsaid(at + 2 * way));
  return !named && [...matched].some(hasOther);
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

/** That there is a gym nearby does not make anyone its member or its user. */
export function asksPresence({ claim, profile }: Match): boolean {
  const [said, asked] = [textOf(claim.tokens), textOf(profile.tokens)];
  const belongs = /\b(?:member|user|customer)s\b/;
  return (
    belongs.test(said) &&
    !belongs.test(asked) &&
    /^(?:(?:is|are|was|were) there|any)\b.* (?:at|in|near) your\b/.test(asked)
  );
}

/** To call unemployment "a big problem" is not to be unemployed. */
function gradesIssue(match: Match): boolean {
  const { options, question } = match.profile;
  const grades = (option: Option): boolean =>
    option.terms.some((term) => ISSUE.test(term.word) && !matchedIn(match, option).has(term));
  const personal = /\b(?:for|to) you\b|\byour\b|\bdo you have\b/i.test(question.label);
  return options.filter(grades).length > 2 && !personal && !judges(match);
}

/** People love many things, and have one favourite. */
function confusesFavourite({ claim, profile, terms }: Match): boolean {
  const [said, asked] = [claim, profile].map(({ tokens }) =>
    tokens.some(({ base }) => base.startsWith("favourit") || base.startsWith("favorit")),
  );
  return said
    ? !asked && profile.shape === "stance"
    : asked! && terms.some(({ term }) => term.pole?.quality === "like" && term.word.startsWith("lov"));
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

/** "Demonstrators" are not those who decided on "The day of the demonstration", nor "modellers" those with "My own model". */
function takesThingForDoer(match: Match): boolean {
  const { claim, choice, profile } = match;
  const [noun, ...more] = claim.tokens;
  if (!claim.noun || more.length || profile.identity || !/[eo]rs$/.test(noun!.word)) return false;
  return choice.options.every((option) =>
    [...matchedIn(match, option)].some(
      ({ at }) => option.tokens[at]!.base !== noun!.base && /^(?:the|own)$/.test(option.tokens[at - 1]?.word ?? ""),
    ),
  );
}

/** Whether the question is about the respondent, and about the same kind of thing as the claim: a fact, or an opinion. */
export function subjectFit(match: Match, said: number): number {
  const { profile, matched, named } = match;
  // What people are "with" they have, whatever they think of it.
  const fact = said < MOST_OF_IT || (!named && match.claim.tokens.find(({ inHead }) => !inHead)?.word === "with");
  if (isOnOtherSubject(match) || (asksOpinion(match) && !judges(match) && fact)) return FIT.other;
  if (!named && (ratesThing(match) || gradesIssue(match) || asksPresence(match))) return FIT.other;
  if (named && takesThingForDoer(match)) return FIT.other;
  if ((named && namesByExample(match)) || confusesFavourite(match)) return FIT.aside;
  if (!named) return profile.area || omitsModifier(match) ? FIT.aside : 1;
  // What they "prefer to use", they use.
  const isOfDeed = ({ word, at }: Term): boolean =>
    word === "prefer" && [...matched].some((verb) => verb.relation && verb.at === at + 2);
  const unsaidPole = profile.label.some(
    ({ term, weight }) => term.pole && weight > 0.1 && !matched.has(term) && !isOfDeed(term),
  );
  return unsaidPole && !judges(match) ? FIT.judged : 1;
}
