import type { Dataset } from "../../../survey/dataset.js";
import { vocabularyOf } from "../../search/vocabulary.js";
import { isMeaningful } from "../grounding/align.js";
import type { Claim } from "../grounding/claim.js";
import { judges, type Match } from "../scoring/match.js";
import { ACCEPTED, scoreOf } from "../scoring/score.js";
import { asksView, isOnOtherSubject } from "../scoring/subject-fit.js";
import { verbsAsked } from "../scoring/verb-fit.js";
import type { Term } from "../wording/terms.js";
import { type Guess, type Loose, missingFrom } from "./guess.js";
import { type Listed, THEME_RARITY } from "./shortlist.js";
import { isParticular, isVerb } from "./word-kin.js";
import { adversityOf, isSlight, wordLists } from "./word-lists.js";

/** Whether a claim reports a view, in so many words or by a word such as "blame". */
export function reportsView(match: Match): boolean {
  return judges(match) || wordLists().judging.all(match.claim.tokens).length > 0;
}

/** Whether it stands right before a noun that the question has: the "car" of "car insurance". */
function modifies({ term }: Loose, { terms }: Match, loose: readonly Loose[]): boolean {
  const next = terms.find((other) => other.term.at === term.at + 1);
  return next?.term.role === "content" && !loose.some((other) => other.term.at === next.term.at) && !isVerb(term.word);
}

/** Only a light word or the survey's own theme may add nothing. Any other would be a condition dropped. */
function mayAddNothing(term: Term, claim: Claim, dataset: Dataset): boolean {
  const token = claim.tokens[term.at]!;
  if (adversityOf(term) || token.capital || token.acronym) return false;
  return isSlight(token) || vocabularyOf(dataset).rarity(token.stem) < THEME_RARITY;
}

/** Likeness alone never makes one thing of two, nor turns a word round. */
function mayStandFor(one: Loose, match: Match, loose: readonly Loose[]): boolean {
  const { term, means, tie } = one;
  const { capital, acronym } = match.claim.tokens[term.at]!;
  const [own, theirs] = [adversityOf(term), adversityOf(means[0]!)];
  if (tie === "listed") return term.pole?.sign !== 1 || !theirs;
  if (own === "privative" ? !theirs : term.pole && Boolean(own) !== Boolean(theirs)) return false;
  if (tie === "same") return true;
  if (capital || (theirs && !own) || loose.some((other) => other !== one && other.means[0] === means[0])) return false;
  if (acronym || modifies(one, match, loose)) return false;
  return tie === "related" || !isParticular(term.word);
}

function isBarredWord(one: Loose, match: Match, loose: readonly Loose[], dataset: Dataset): boolean {
  if (one.tie === "other" || match.claim.tokens[one.term.at]!.value !== undefined) return true;
  return one.means.length ? !mayStandFor(one, match, loose) : !mayAddNothing(one.term, match.claim, dataset);
}

/** Whether a guess breaks a rule, so that no likeness can make up for it. */
export function isBarred({ loose, heard }: Guess, match: Match, dataset: Dataset): boolean {
  const { profile, choice, named, matched } = match;
  if (!loose.length && scoreOf(match) >= ACCEPTED) return false;
  const unsaid = profile.label.filter(({ term, weight }) => weight > 0.05 && !matched.has(term));
  const wishes = verbsAsked(match).includes("want");
  const unnamed = named ? !heard.options.some((option) => choice.options.includes(option)) : profile.shape === "list";
  const items = profile.item.filter(isMeaningful);
  return (
    unnamed ||
    (items.length > 0 && !items.some(({ term }) => matched.has(term))) ||
    (match.claim.negated && loose.length > 0 && unsaid.some(({ term }) => adversityOf(term) === "privative")) ||
    isOnOtherSubject(match) ||
    ((wishes || asksView(match)) && !reportsView(match)) ||
    loose.some((one) => isBarredWord(one, match, loose, dataset))
  );
}

/** The model is slow, and of no use where no word is missing, or where one is that would bar every guess. */
export function isWorthHearing(listed: Listed, claim: Claim, dataset: Dataset): boolean {
  const missing = missingFrom(listed, claim);
  // Each member of a list may be read by itself.
  const alternatives = claim.tokens.some(({ word }) => word === "or" || word === "and");
  const hopeless = missing.some(
    ({ term, tied }) =>
      !tied && (claim.tokens[term.at]!.capital || isParticular(term.word)) && !mayAddNothing(term, claim, dataset),
  );
  return missing.length > 0 && (alternatives || !hopeless);
}
