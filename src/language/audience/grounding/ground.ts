import type { Question } from "../../../survey/question.js";
import type { Context, Reading } from "../part.js";
import { type Profile, questionnaireOf, subjectOf } from "../questionnaire/profile.js";
import type { Token } from "../wording/tokens.js";
import { type Alignment, align, isMeaningful } from "./align.js";
import type { Choice } from "./choice.js";
import { choose } from "./choose.js";
import { isRankingWord } from "./choose-rank.js";
import { type Claim, claimsOf, type Sought } from "./claim.js";
import { conditionOf } from "./condition.js";
import { scoreOf } from "./score.js";

const SELDOM_ASKED = 0.1;
const OUT_OF_SCOPE = 0.18;
const LITERAL = 0.85;

function holdersOf({ keys, term }: Sought, { dataset }: Context): Set<Profile> {
  const { holding } = questionnaireOf(dataset);
  return new Set([...keys.keys(), ...(term.pole ? [`±${term.pole.quality}`] : [])].flatMap(holding));
}

/** A word may go unfound where it is the subject of the whole survey, or of the question that led to this one. */
function goesWithoutSaying(sought: Sought, profile: Profile, context: Context, holders: ReadonlySet<Profile>): boolean {
  if (subjectOf(context.dataset).has(sought.term.keys[0]!)) return true;
  if (profile.shape === "ranking" && isRankingWord(sought.term.word)) return true;
  const filter = profile.question.routedFrom?.question;
  return (
    Boolean(filter) &&
    [...holders].some(
      ({ question, label }) => question.code === filter && label.some(({ term }) => sought.keys.has(term.keys[0]!)),
    )
  );
}

/** The questions that have every word that a claim needs. */
function candidatesFor(claim: Claim, context: Context): Profile[] {
  const found = claim.sought
    .filter((sought) => sought.needed || isMeaningful(sought))
    .map((sought) => ({ sought, holders: holdersOf(sought, context) }));
  const needed = found.filter(({ sought }) => sought.needed);
  const any = new Set((needed.length ? needed : found).flatMap(({ holders }) => [...holders]));
  return [...any].filter((profile) =>
    needed.every(({ sought, holders }) => holders.has(profile) || goesWithoutSaying(sought, profile, context, holders)),
  );
}

/** Questions that everyone in scope was asked come first. */
export function preference(question: Question, { reach }: Context): number {
  const share = reach(question);
  return share ? 1 - SELDOM_ASKED * (1 - share) : 1 - OUT_OF_SCOPE;
}

function unaskedPeriod({ claim, profile }: Alignment): Choice["approximation"] {
  if (!claim.window || profile.window) return undefined;
  return { brief: "period not asked", sentence: "The question does not name the period that the description does." };
}

function readingOn(claim: Claim, profile: Profile, context: Context): Reading[] {
  const alignment = align(claim, profile);
  const choice = choose(alignment);
  if (!choice || !(choice.options.length || choice.range || choice.obstacle)) return [];
  const { question } = profile;
  const empty = !choice.options.length && !choice.range;
  return [
    {
      expression: empty ? null : conditionOf(context.dataset, question, choice),
      score: scoreOf(alignment, choice) * preference(question, context) * (claim.literal ? LITERAL : 1),
      question,
      approximation: choice.approximation ?? unaskedPeriod(alignment),
      obstacle: choice.obstacle,
    },
  ];
}

function withBridges(claim: Claim, { bridges }: Context): Claim {
  const sought = claim.sought.map((one) => ({
    ...one,
    keys: new Map([...(bridges.get(one.term.word) ?? []), ...one.keys]),
  }));
  return { ...claim, sought };
}

/** Every way to read some words as one condition on one question. */
export function ground(tokens: readonly Token[], context: Context): Reading[] {
  return claimsOf(tokens)
    .map((claim) => withBridges(claim, context))
    .flatMap((claim) => candidatesFor(claim, context).flatMap((profile) => readingOn(claim, profile, context)));
}
