/** What speaks for one reading of a question as being on a topic. */
export interface Evidence {
  /** Its likeness to the topic's sense. */
  meaning: number;
  /** The share of the topic's words that it has. */
  words: number;
  /** The share that it has only by the thesaurus. */
  related: number;
  /** From 0 to 1: whether it has a cue of a theme like the topic. */
  cued: number;
  /** The logarithm of its length in words. A long text is less like anything. */
  length: number;
}

/** What speaks against it. */
export interface Doubts {
  /** Its question's likeness to another theme. */
  rival: number;
  /** From 0 to 1: whether the topic is a known theme. */
  known: number;
  /** The logarithm of the number of questions. The more there are, the nearer the nearest is by chance. */
  crowding: number;
  /** 1 where the topic is one member of a list. */
  partial: number;
}

/** A topic is covered where some question reaches this. */
export const COVERED = 0.28;

/** Log odds, fitted to labelled prompts (see docs/language.md). Words count by their cube, as half a topic is little. */
const ODDS = {
  start: 1.6,
  evidence: { meaning: 22.2, words: 2.5, related: 2.2, cued: 1.9, length: 0.6 },
  doubts: { rival: 6.75, known: 4.5, crowding: 0.9, partial: 2.7, halfOfKnown: 0.9 },
};
/** Wording with this share of a known theme's words is often on something else: "late for school", for "school meals". */
const HALF = { from: 0.1, to: 0.65 };
/** Even odds are `COVERED`, and 250 to 1 is about 0.5. */
const RELEVANCE_PER_ODDS = 0.04;
/** Only a question that is named outright has a relevance of 1. */
const MOST_RELEVANT = 0.99;
/** The model does not know every brand or language, so wording that has all of a topic's own words is never refused. */
const VERBATIM = 0.99;

function oddsFor({ meaning, words, related, cued, length }: Evidence): number {
  const weights = ODDS.evidence;
  // The word itself is as good as its relative: "diabetes" puts that before insulin.
  const byWords =
    weights.words * words ** 3 + weights.related * (words >= VERBATIM ? 1 : related) + weights.cued * cued;
  return weights.meaning * meaning + weights.length * length + byWords;
}

function oddsAgainst({ rival, known, crowding, partial }: Doubts, words: number): number {
  const weights = ODDS.doubts;
  const ofKnown = weights.known + (words > HALF.from && words < HALF.to ? weights.halfOfKnown : 0);
  return weights.rival * rival + ofKnown * known + weights.crowding * crowding + weights.partial * partial;
}

/** From 0 to 1. Without the model there are no `doubts` to weigh, and words alone decide. */
export function relevanceOf(evidence: Evidence, doubts: Doubts | undefined): number {
  if (!doubts) return evidence.words / 2;
  const relevance =
    COVERED + RELEVANCE_PER_ODDS * (ODDS.start + oddsFor(evidence) - oddsAgainst(doubts, evidence.words));
  return Math.min(MOST_RELEVANT, Math.max(relevance, evidence.words >= VERBATIM ? COVERED : 0));
}
