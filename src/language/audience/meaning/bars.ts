import type { Dataset } from "../../../survey/dataset.js";
import { vocabularyOf } from "../../search/vocabulary.js";
import { isMeaningful } from "../grounding/align.js";
import type { Claim } from "../grounding/claim.js";
import type { Weighed } from "../questionnaire/label.js";
import { judges, linkOf, type Match } from "../scoring/match.js";
import { isOnOtherSubject } from "../scoring/other-subject.js";
import { ACCEPTED, scoreOf } from "../scoring/score.js";
import { asksView } from "../scoring/subject-fit.js";
import { isOtherDeed, verbsAsked } from "../scoring/verb-fit.js";
import { isNegation, type Term } from "../wording/terms.js";
import { type Guess, type Loose, missingFrom } from "./guess.js";
import { type Listed, THEME_RARITY } from "./shortlist.js";
import { adversityOf, isSlight, wordLists } from "./word-lists.js";

/** Whether a claim reports a view, in so many words or by a word such as "blame". */
export function reportsView(match: Match): boolean {
  return judges(match) || wordLists().judging.all(match.claim.tokens).length > 0;
}

/** Only a light word or the survey's own theme may add nothing. Any other would be a condition dropped. */
function mayAddNothing(term: Term, claim: Claim, dataset: Dataset): boolean {
  const token = claim.tokens[term.at]!;
  const inCompound = token.tied || claim.tokens[term.at + 1]?.tied;
  if (adversityOf(term) || token.capital || token.acronym || inCompound) return false;
  return isSlight(token) || vocabularyOf(dataset).rarity(token.stem) < THEME_RARITY;
}

/** A word for what is bad or absent stands only for another such, or the claim would be turned round. */
function mayStandFor({ term, means, tie }: Loose): boolean {
  const [own, theirs] = [Boolean(adversityOf(term)), Boolean(adversityOf(means!))];
  return tie === "listed" ? term.pole?.sign !== 1 || !theirs : own === theirs;
}

/** "State school" is not "private school", though "state" often adds nothing. */
function hasRival({ term }: Loose, match: Match): boolean {
  const noun = match.terms.find((other) => other.term.at === term.at + 1 && other.term.role === "content");
  const texts = [match.profile.label.map((weighed) => weighed.term), ...match.choice.options.map(({ terms }) => terms)];
  const isModified = (theirs: Term): boolean =>
    texts.some(
      (text) => text.includes(theirs) && text.some(({ at, role }) => at === theirs.at - 1 && role === "content"),
    );
  return (noun && linkOf(noun, match)?.terms.every(isModified)) ?? false;
}

function inOtherAnswer({ keys: [stem] }: Term, { profile }: Match): boolean {
  return profile.shape !== "list" && profile.options.some(({ terms }) => terms.some(({ keys }) => keys[0] === stem));
}

function isBarredWord(one: Loose, match: Match, dataset: Dataset): boolean {
  const { claim } = match;
  if (claim.tokens[one.term.at]!.value !== undefined) return true;
  // A word of another answer tells that answer from this one.
  if (!one.means && inOtherAnswer(one.term, match)) return true;
  return one.means ? !mayStandFor(one) : !mayAddNothing(one.term, claim, dataset) || hasRival(one, match);
}

/** Where the claim and the label deny things in different words, which way the claim points is unsure. */
function mayTurnRound({ claim, profile, matched }: Match, loose: readonly Loose[]): boolean {
  const denies = claim.negated || loose.some(({ term }) => adversityOf(term));
  const isDenial = ({ term, weight }: Weighed): boolean =>
    isNegation(term.role) ? !claim.negated : weight > 0 && adversityOf(term) === "privative";
  return loose.length > 0 && denies && profile.label.some((weighed) => !matched.has(weighed.term) && isDenial(weighed));
}

/** Whether a guess breaks a rule, so that no likeness can make up for it. */
export function isBarred({ loose, heard }: Guess, match: Match, dataset: Dataset): boolean {
  const { profile, choice, named, matched } = match;
  if (!loose.length && scoreOf(match) >= ACCEPTED) return false;
  const wishes = verbsAsked(match).includes("want");
  const unnamed = named ? !heard.options.some((option) => choice.options.includes(option)) : profile.shape === "list";
  const items = profile.item.filter(isMeaningful);
  return (
    unnamed ||
    (items.length > 0 && !items.some(({ term }) => matched.has(term))) ||
    mayTurnRound(match, loose) ||
    isOnOtherSubject(match) ||
    isOtherDeed(match) ||
    ((wishes || asksView(match)) && !reportsView(match)) ||
    loose.some((one) => isBarredWord(one, match, dataset))
  );
}

/** The model is slow, and of no use where no word is missing, or where one is that would bar every guess. */
export function isWorthHearing(listed: Listed, claim: Claim, dataset: Dataset): boolean {
  const missing = missingFrom(listed, claim);
  // Each member of a list may be read by itself.
  const alternatives = claim.tokens.some(({ word }) => word === "or" || word === "and");
  const hopeless = missing.some(({ term, tied }) => !tied && !mayAddNothing(term, claim, dataset));
  return missing.length > 0 && (alternatives || !hopeless);
}
