import { isDeepStrictEqual } from "node:util";
import { lackedBy, type Match } from "../scoring/match.js";
import type { Proposal } from "./proposals.js";
import type { Scene, Worded } from "./scenes.js";
import type { Listed } from "./shortlist.js";

/** What the entailment model makes of the witnesses, each as the log of its odds. */
export interface Heard {
  /** That the answers taken put someone in the audience. */
  takenFits: number;
  /** The lesser of that, and that the answers left do not. */
  bothFit: number;
  /** That one of them is on the other side, which is worse than that the question cannot tell. */
  contradicted: number;
}

/** What else bears on whether some answers are the ones meant. A fact is 0 or 1. */
export interface Known {
  /** Of the question's likeness over that of the best other one: to these words, and to those that were typed. */
  lead: number;
  typedLead: number;
  /** Of the answers that are named, over the best other one. */
  answerLead: number;
  /** The score that the typed words alone gave to these answers, where they accepted them. */
  ownScore: number;
  /** The best that any wording gave to them, and to others. */
  wordsScore: number;
  otherScore: number;
  /** An answer was picked by its likeness alone. */
  byLikeness: number;
  /** The rules worked out a threshold or a frequency. */
  measured: number;
  /** A rule speaks against it. */
  objections: number;
}

export interface Signs extends Heard, Known {
  /** `otherScore`, unless the entailment model has found against those other answers. */
  otherFits: number;
}

/** What each sign adds to the log of the odds, which start from `base`. */
export type Weights = Record<keyof Signs | "base", number>;

/** A reading, and where it comes from. */
interface Found extends Pick<Proposal, "by">, Pick<Known, "objections"> {
  reading: Worded;
  candidate: Listed;
  scene: Scene;
}

const MOST_LEAD = 0.3;

function leadOf(match: Match, { shortlist }: Scene): number {
  // Where a filter question has every word, its follow-ups only repeat them.
  const repeats = ({ profile }: Listed): boolean =>
    !lackedBy(match).length && profile.question.routedFrom?.question === match.profile.question.code;
  const own = shortlist.find(({ profile }) => profile === match.profile);
  // Nor is the same question about someone else a rival.
  const isOfOthers = ({ profile }: Listed): boolean =>
    profile.otherPeople.length > 0 && !match.profile.otherPeople.length && profile.shape === "spectrum";
  const rival = shortlist.find((other) => other !== own && !repeats(other) && !isOfOthers(other));
  return Math.min(MOST_LEAD, Math.max(-MOST_LEAD, (own?.likeness ?? 0) - (rival?.likeness ?? 0)));
}

function answerLeadOf({ named, choice, profile }: Match, { meaningOf }: Listed): number {
  const others = profile.options.filter((option) => !choice.options.includes(option));
  if (!named || !others.length || !choice.options.length) return 0;
  return Math.min(...choice.options.map(meaningOf)) - Math.max(...others.map(meaningOf));
}

/** The first of the scenes is of the words as typed. */
export function signsOf({ reading, by, objections, candidate, scene }: Found, scenes: readonly Scene[]): Known {
  const { match } = reading;
  const agrees = ({ expression }: Worded): boolean => isDeepStrictEqual(expression, reading.expression);
  const best = (readings: readonly Worded[]): number => Math.max(0, ...readings.map(({ score }) => score));
  const accepted = scenes.flatMap((own) => own.accepted);
  return {
    lead: leadOf(match, scene),
    typedLead: leadOf(match, scenes[0]!),
    answerLead: answerLeadOf(match, candidate),
    ownScore: best(scenes[0]!.accepted.filter(agrees)),
    wordsScore: best(accepted.filter(agrees)),
    otherScore: best(accepted.filter((other) => !agrees(other))),
    byLikeness: Number(by === "answer"),
    measured: Number((match.claim.amount ?? match.claim.rate) !== undefined),
    objections,
  };
}
