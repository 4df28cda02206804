import type { Question } from "../../../survey/question.js";
import type { Approximation, Choice } from "../choosing/choice.js";
import { choose } from "../choosing/choose.js";
import type { Context, Reading } from "../part.js";
import { type Match, matchOf } from "../scoring/match.js";
import { ACCEPTED, scoreOf } from "../scoring/score.js";
import { narrowsNoun, takesEither } from "../scoring/subject-fit.js";
import type { Token } from "../wording/tokens.js";
import type { Alignment } from "./align.js";
import { alignmentsOf } from "./candidates.js";
import { type Claim, claimsOf } from "./claim.js";
import { conditionOf, ledPast } from "./condition.js";
import { withForms } from "./forms.js";
import { againstStem, onAnyItem } from "./whole-grid.js";

const SELDOM_ASKED = 0.1;
const OUT_OF_SCOPE = 0.18;
const EVERYONE = 0.97;
const SAID_ELSEWHERE = 0.85;
const FOLLOW_UP = { lead: 0.2, fit: 0.95 };
const NARROWER = { lead: 0.08, fit: 0.9 };
const TIMED = { least: 0.5, fit: 0.85 };
const LITERAL = 0.85;

const UNASKED_PERIOD: Approximation = {
  brief: "period not asked",
  sentence: "The question does not name the period that the description does.",
};

/** Questions that everyone in scope was asked come first. */
export function preference(question: Question, { reach }: Context): number {
  const share = reach(question);
  return share ? 1 - SELDOM_ASKED * (1 - share) : 1 - OUT_OF_SCOPE;
}

/** The answers that a claim takes from a question, where they single anyone out. */
function chosen(alignment: Alignment, { reach, dataset }: Context): Choice | undefined {
  const { claim, profile } = alignment;
  const { question, options } = profile;
  const choice = choose(alignment);
  // Where nobody answered 0, those with none were not asked.
  const zero = choice?.range?.lte === 0 && !choice.not && question.answers.every(({ band }) => (band?.min ?? 0) > 0);
  if (zero && !ledPast(dataset, question)) return undefined;
  if (!choice || choice.range || choice.obstacle) return choice;
  // "Every day" is a frequency where the answers are, and not the words that "Most days" has too.
  const rates = choice.named !== undefined && choice.options.length > 1 && choice.options.every(({ rate }) => rate);
  // Nor is "9 or 10" the name of one point.
  if (claim.literal && (rates || choice.options.some(({ unlabelled }) => unlabelled))) return undefined;
  // All who are asked "which?" have some, so those with none are only to be found at the filter question.
  const without = question.type === "single" && claim.tokens.some(({ word }) => word === "without" || word === "no");
  const none = choice.not && (without || choice.options.length === options.length);
  if (none && (question.routedFrom ?? (without && reach(question) < EVERYONE)) && !ledPast(dataset, question))
    return undefined;
  const all = question.type === "single" && options.length > 1 && choice.options.length === options.length;
  return choice.options.length && !(all && reach(question) > EVERYONE) ? choice : undefined;
}

export function readingOf(match: Match, context: Context): Reading {
  const { claim, profile, choice } = match;
  const { question } = profile;
  const untimed = claim.window && !profile.window && !choice.timed;
  return {
    expression: choice.options.length || choice.range ? conditionOf(context.dataset, question, choice) : null,
    score: scoreOf(match) * preference(question, context) * (claim.literal ? LITERAL : 1),
    question,
    match,
    approximation: choice.approximation ?? (untimed ? UNASKED_PERIOD : undefined),
    obstacle: choice.obstacle,
  };
}

function readingsOf(alignment: Alignment, context: Context): Reading[] {
  const stem = againstStem(alignment, context.dataset);
  const choice = chosen(stem ?? alignment, context);
  if (!choice) return [];
  const reading = readingOf(matchOf(stem ?? alignment, choice), context);
  return [
    stem && reading.expression ? { ...reading, expression: onAnyItem(reading.expression, context.dataset) } : reading,
  ];
}

const hasEveryWord = ({ terms }: Alignment): boolean =>
  terms.every(
    ({ term, needed, inLabel, inOptions }) => !(needed || term.relation === "vote") || inLabel || inOptions.size,
  );

/** Where a filter question accounts for a claim, its follow-up would find only some of the people. */
function withFiltersFirst(readings: readonly Reading[]): Reading[] {
  const accepted = readings.filter(({ score, obstacle }) => score >= ACCEPTED && !obstacle);
  return readings.map((reading) => {
    const filter = accepted.find(({ question }) => question?.code === reading.question?.routedFrom?.question);
    const outdone = filter && reading.question?.type !== "multi" && reading.score < filter.score + FOLLOW_UP.lead;
    return outdone ? { ...reading, score: Math.min(reading.score, filter.score * FOLLOW_UP.fit) } : reading;
  });
}

const isInexact = ({ match }: Reading): boolean => narrowsNoun(match!) || takesEither(match!);

/** "Your life" is likelier meant by "life" than "Your family life" is, or "Your life or work". */
function withPlainNounsFirst(readings: readonly Reading[]): Reading[] {
  const plain = readings.filter((reading) => reading.score >= ACCEPTED && !reading.obstacle && !isInexact(reading));
  const best = Math.max(0, ...plain.map(({ score }) => score));
  return readings.map((reading) =>
    best > reading.score - NARROWER.lead && isInexact(reading)
      ? { ...reading, score: Math.min(reading.score, best * NARROWER.fit) }
      : reading,
  );
}

/** Where a question can tell "in the past year", one that names no period will not do for it. */
function withTimedFirst(readings: readonly Reading[]): Reading[] {
  const timed = readings.filter(
    ({ match, score, obstacle }) => match!.choice.timed && score > TIMED.least && !obstacle,
  );
  const most = timed.length ? Math.max(...timed.map(({ score }) => score)) * TIMED.fit : Infinity;
  return readings.map((reading) =>
    reading.approximation === UNASKED_PERIOD ? { ...reading, score: Math.min(reading.score, most) } : reading,
  );
}

/** A word may go without saying, but less so where another question does say it. */
function readClaim(claim: Claim, context: Context): Reading[] {
  const alignments = alignmentsOf(claim, context.dataset);
  const whole = alignments.filter(hasEveryWord).flatMap((alignment) => readingsOf(alignment, context));
  const fit = whole.some(({ score }) => score >= ACCEPTED) ? SAID_ELSEWHERE : 1;
  const partial = alignments.flatMap((alignment) => (hasEveryWord(alignment) ? [] : readingsOf(alignment, context)));
  return [
    ...withFiltersFirst(withPlainNounsFirst(withTimedFirst(whole))),
    ...partial.map((reading) => ({ ...reading, score: reading.score * fit })),
  ];
}

/** Every way to read some words as one condition on one question. */
export function ground(tokens: readonly Token[], context: Context): Reading[] {
  return claimsOf(tokens)
    .map(withForms)
    .flatMap((claim) => readClaim(claim, context));
}
