import { coverage, isMeaningful, matchedIn, weightsSaid } from "../grounding/align.js";
import { isVerb } from "../meaning/word-kin.js";
import { basesOf } from "../wording/tokens.js";
import { linkOf, type Match } from "./match.js";
import { subjectFit } from "./subject-fit.js";
import { timeFit } from "./time-fit.js";
import { verbFit } from "./verb-fit.js";

/** Below this, a reading is only a candidate. */
export const ACCEPTED = 0.625;

/** A long question is not held against a claim beyond this much weight. */
const MOST_UNSAID = 2;
const LONG_LIST = 40;
/** For each word that went without saying. */
const UNFOUND = 0.94;
const THIN = 0.72;

/** How much of the label the claim says. In a grid, most of all it must say the item. */
function labelSaid(match: Match): number {
  const { label, item, options, shape } = match.profile;
  // "On the wrong track" says the answer "wrong direction", and so the label's "direction".
  const inAnswers = shape === "list" ? [] : options.flatMap((option) => [...matchedIn(match, option)]);
  const echoed = new Set(inAnswers.flatMap(({ keys }) => keys));
  const matched = new Set(
    label.map(({ term }) => term).filter((term) => match.matched.has(term) || echoed.has(term.keys[0]!)),
  );
  const whole = weightsSaid(label, matched).said ? coverage(label, matched, MOST_UNSAID) : 0;
  // "Overall" goes without saying, but "Taking them out" is a deed, though its words are light.
  if (!item.some(({ weight }) => weight))
    return item.some(({ term }) => isVerb(term.word) && term.role === "filler" && !matched.has(term)) ? 0 : whole;
  const own = coverage(item, matched, MOST_UNSAID);
  return own ? Math.max(whole, (whole + own) / 2) : 0;
}

/** A named answer needs less of its question said where that asks who someone is, or shares the claim's verb. */
function namedFit({ claim, profile, terms, choice, matched }: Match, said: number, sureness: number): number {
  const verbAsked = terms.some(({ term, inLabel }) => term.relation && inLabel);
  // "High schools" are the answer "High school", word for word.
  const verbatim =
    claim.noun &&
    claim.tokens.length > 1 &&
    choice.options.some(({ tokens }) => basesOf(tokens) === basesOf(claim.tokens));
  const context = Math.max(
    said,
    verbatim && !profile.opinion ? 0.7 : 0,
    profile.identity ? 0.8 : 0,
    verbAsked ? 0.7 : 0,
    profile.question.type === "multi" ? 0.25 : 0,
  );
  // Of two lists with the same answer, the plainer question is meant.
  const plainness = 1 - 0.025 * Math.min(MOST_UNSAID, weightsSaid(profile.label, matched).unsaid);
  const fit = (0.45 + 0.33 * choice.named! + 0.22 * context) * plainness;

  // One loose word is little to go on, and among hundreds of answers some will have any word.
  const words = terms.filter(({ term }) => term.role === "content").length;
  const partly = choice.named! < (sureness < 0.95 ? 0.9 : 0.5);
  const loose =
    (words === 1 && sureness < 0.9 && partly) ||
    (words === 1 && sureness < 0.85) ||
    (profile.options.length > LONG_LIST && partly);
  const verbOnly = !words && !terms.some(({ term }) => term.pole) && (sureness < 1 || (!said && !profile.identity));
  // An answer in a grid, or one that says how often, means nothing without its question.
  const bare = !said && (profile.item.length > 0 || choice.options.every(({ rate }) => rate));
  return loose || verbOnly || bare ? fit * THIN : fit;
}

/** A claim that affirms a label must say much of it, and more where it has only a verb. */
function affirmedFit({ claim, profile, terms }: Match, said: number): number {
  const meaningful = terms.filter(isMeaningful);
  const inAnswers = meaningful.some(({ term, inOptions }) => inOptions.size && !term.pole);
  const fit = 0.38 + 0.62 * (inAnswers && !profile.item.length ? (1 + 2 * said) / 3 : said);
  const verbOnly = !meaningful.some(({ term, inLabel, inOptions }) => !term.relation && (inLabel ?? inOptions.size));
  // "Customers" are not all who have access to something.
  if (verbOnly && claim.noun && meaningful.length === 1 && meaningful[0]!.inLabel?.sureness !== 1) return fit * THIN;
  return verbOnly && !claim.habit && !claim.rate && !claim.flat && said < 0.7 && !inAnswers ? fit * THIN : fit;
}

/** What a score is made of, each from 0 to 1. */
export type Fits = Record<"sureness" | "said" | "wording" | "answers" | "verb" | "subject" | "time", number>;

export function fitsOf(match: Match): Fits {
  const links = match.terms.filter(isMeaningful).flatMap((aligned) => linkOf(aligned, match)?.sureness ?? []);
  const found = links.length && (Math.min(...links) + links.reduce((sum, link) => sum + link) / links.length) / 2;
  const said = labelSaid(match);
  return {
    sureness: found * UNFOUND ** match.terms.filter((aligned) => aligned.needed && !linkOf(aligned, match)).length,
    said,
    wording: match.named ? namedFit(match, said, found) : affirmedFit(match, said),
    answers: match.choice.fit ?? 1,
    verb: verbFit(match),
    subject: subjectFit(match, said),
    time: timeFit(match),
  };
}

/**
 * From 0 to 1: how surely the claim's words are there, how much of the question and its answers they say, and whether
 * both speak of the same person, deed and time.
 */
export function scoreOf(match: Match): number {
  const { sureness, wording, answers, verb, subject, time } = fitsOf(match);
  return sureness * wording * answers * verb * subject * time;
}
