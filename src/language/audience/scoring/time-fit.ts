import { type Token, textOf } from "../wording/tokens.js";
import { judges, type Match } from "./match.js";

const FIT = { nearly: 0.94, unstated: 0.9, wider: 0.89, earlier: 0.8, past: 0.7, other: 0.5 };
/** Thirty days are a month. */
const SAME_PERIOD = 1.2;

function tenseFit({ claim, profile }: Match): number {
  const text = textOf(claim.tokens);
  if (profile.tense === "past")
    return claim.formerly || claim.ever || /\b(?:grew|growing|past|was|were)\b/.test(text) ? 1 : FIT.past;
  // Those who are married are fewer than those who ever were.
  if (profile.tense === "ever" && /\bcurrent|\bliv(?:es?|ing) with\b|\bat home$/.test(text)) return FIT.past;
  const present = claim.noun || /\b(?:are|is|currently|now)\b/.test(text);
  if (profile.tense === "ever") return claim.ever || claim.flat ? 1 : present ? FIT.wider : FIT.nearly;
  return claim.ever ? FIT.nearly : 1;
}

function periodFit({ claim, profile, choice }: Match): number {
  const ever = claim.tokens.some(({ word }) => word === "ever") && !claim.habit;
  if (!claim.window || choice.timed) return ever && !claim.window && profile.window ? FIT.past : 1;
  if (!profile.window) return FIT.unstated;
  return Math.max(claim.window, profile.window) / Math.min(claim.window, profile.window) < SAME_PERIOD ? 1 : FIT.other;
}

const EARLIER =
  /\b(?:previous|former|prior|last|first) (?:job|employer|occupation|partner|marriage|home|dwelling|residence|address|school|car)|\bprevious (?:\w+ )?election/;

/** "Previous employer" is not the employer that a claim speaks of, unless it says so. */
function orderFit({ claim, profile }: Match): number {
  const label = textOf(profile.tokens);
  // Where they lived before does not say what they are.
  if (claim.noun && !claim.formerly && /^(?:where|what|how) did you .*\bbefore\b/.test(label)) return FIT.other;
  const earlier = EARLIER.test(label) && !/\b(?:current|present|main)\b/.test(label);
  if (!earlier || claim.formerly || claim.ever || EARLIER.test(textOf(claim.tokens))) return 1;
  // "Renters" rent now, where "Labour voters" may be known only by the previous election.
  return claim.noun && /\b(?:previous|former|prior) (?!(?:\w+ )?election)/.test(label) ? FIT.other : FIT.earlier;
}

const ASKS_DEED = /\b(?:have you|you['’]ve|you have ever|did you)\b/i;
const SUPPOSES = /\b(?:would|willing|consider\w*)\b|['’]d\b/i;

const UNDONE =
  /\b(?:will|may|might|(?:about|going|still have|are) to|(?:should|could) have(?= \w+ed\b)|should) (?:not )?(\w+)/;

/** Those who "will book" or "should have booked" are not those who have. */
function isUndone({ claim, profile }: Match): boolean {
  const [, verb] = textOf(claim.tokens).match(UNDONE) ?? [];
  const deed = claim.tokens.find(({ word }) => word === verb);
  const isAsked = ({ base }: Token, at: number): boolean =>
    base === deed?.base &&
    /\b(?:have|did|do) you(?: ever| already| personally)?$/.test(textOf(profile.tokens.slice(0, at)));
  return deed !== undefined && profile.tokens.some(isAsked);
}

/** "Would not vote" is not "did not vote". */
function moodFit(match: Match): number {
  const supposed =
    match.named && match.choice.options.every(({ tokens }) => tokens.some(({ word }) => word === "would"));
  const intended = /\bI would\b/.test(match.profile.question.label) && match.claim.noun;
  const { label } = match.profile.question;
  const done = ASKS_DEED.test(label) && !SUPPOSES.test(label) && !supposed;
  if (done && match.claim.tokens.some(({ word }) => word === "would")) return FIT.other;
  if (!match.named && isUndone(match)) return FIT.other;
  return (supposed || intended) && !judges(match) ? FIT.past : 1;
}

const LOOKS_AHEAD = /\b(?:expect|anticipat|hop|will|would|future|next|likel|plan|inten|predict|outlook|think|ahead)/;

/** What someone expects to earn is not what they earn. */
function outlookFit({ claim, profile, choice }: Match): number {
  const asked = [profile.tokens, ...choice.options.map(({ tokens }) => tokens)].map(textOf).join(" ");
  return /\bexpect(?:s|ing)? to\b|\bwill (?:get|be) (?:better|worse)\b/.test(textOf(claim.tokens)) &&
    !LOOKS_AHEAD.test(asked)
    ? FIT.other
    : 1;
}

/** Those who "had a child" last year are few of those who have one. */
function eventFit({ claim, profile, choice }: Match): number {
  const owning = !claim.window && /^(?:who )?(?:have|has|with) \w+$/.test(textOf(claim.tokens));
  const event = [profile, ...choice.options].some(({ tokens }) => /\bhad an? (?:child|baby)\b/.test(textOf(tokens)));
  return owning && event && profile.window ? FIT.other : 1;
}

/** Those who are not in therapy now are not all who have never been, nor are all who ever vaped "current vapers". */
function lifetimeFit({ claim, profile, choice, named }: Match): number {
  if (
    profile.tense === "ever" &&
    profile.options.length === 2 &&
    !named &&
    !claim.negated &&
    /\bcurrent/.test(textOf(claim.tokens))
  )
    return FIT.other;
  const ofNow = profile.tense === "now" && (profile.window ?? /\b(?:currently|now)\b/.test(textOf(profile.tokens)));
  const saysNever = choice.options.some(({ tokens }) => tokens.some(({ word }) => word === "never"));
  return claim.neverDid && !claim.window && ofNow && !saysNever ? FIT.other : 1;
}

/** Any of these may show a question to be about another time altogether. */
const DECISIVE = [orderFit, moodFit, outlookFit, eventFit, lifetimeFit];

/** Whether the question asks about the time that the claim speaks of. */
export function timeFit(match: Match): number {
  return DECISIVE.reduce((product, fit) => product * fit(match), tenseFit(match) * periodFit(match));
}

export function isOtherTime(match: Match): boolean {
  return DECISIVE.some((fit) => fit(match) <= FIT.other);
}
