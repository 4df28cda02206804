import { effectSize } from "../../stats/proportions.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { isNet } from "../figures/choice.js";
import type { QuestionTable } from "../figures/tabulate.js";
import type { Comparison } from "./claims.js";
import type { Examined } from "./examine.js";
import { headlinesOf } from "./headlines.js";

/** `difference` needs an audience. `rarity` puts the lowest share first. `distribution` gives every answer of one question, in the questionnaire's order. */
export type Ranking = "difference" | "share" | "rarity" | "distribution";

export interface Scoring {
  ranking: Ranking;
  cutoff: number;
  /** The prompt names no topic, so only what is telling deserves a place. */
  profile: boolean;
  /** In a profile, whether a question was dropped before the latest wave. */
  isStale(examined: Examined): boolean;
}

/** A share of 100% counts for this much beside a difference, so that any clear finding of some size comes first. */
const SHARE_BESIDE_DIFFERENCE = 0.02;
/** What an audience does less says less than what it does more, and least where hardly any of it does so. */
const UNDER_INDEX = { weight: 0.7, fullFromPercentage: 20, least: 0.3 };
const NEGATIVE_SIDE = { difference: 0.75, share: 0.05 };
const STALE = 0.5;
const COMMONPLACE_PERCENTAGE = 85;

/** A difference's size, less a standard error, so that evidence counts too. */
function strength({ row }: Examined, { first, second, statistic }: Comparison): number {
  const { percentage, baseline } = row.figures[first]!;
  const size = effectSize(percentage / 100, (second === undefined ? baseline : row.figures[second]!).percentage / 100);
  const { weight, fullFromPercentage, least } = UNDER_INDEX;
  const discount = size > 0 ? 1 : weight * Math.min(1, least + percentage / fullFromPercentage);
  return Math.abs(size) * discount * (1 - 1 / Math.abs(statistic));
}

function largestShare({ row, shown }: Examined): number {
  let largest = 0;
  for (const audience of shown) largest = Math.max(largest, row.figures[audience]!.percentage);
  return largest;
}

/** The part of the first audience that answered a question, from 0 to 1. */
export const reachOf = oncePer(({ rows }: QuestionTable): number => {
  const row = rows.find(({ figures }) => figures[0]?.percentage);
  return row ? row.ofWholeAudience(0)! / row.figures[0]!.percentage : 1;
});

function fitnessOf({ subject, row: { choice } }: Examined, ranking: Ranking): number {
  const { question, answers } = subject;
  if (!isNet(choice) && choice.dontKnow) return 0;
  if (answers) return answers.includes(choice.code) ? 1 : 0;
  const { fitness, negative } = headlinesOf(question).get(choice)!;
  return fitness * (negative ? sideWeight(question, ranking) : 1);
}

/** By share, a grid's items are ranked on their positive end; a lone scale may lead with either. */
function sideWeight(question: Question, ranking: Ranking): number {
  if (ranking === "difference") return NEGATIVE_SIDE.difference;
  return question.grid ? NEGATIVE_SIDE.share : 1;
}

/** What a row is worth as an insight, before it is spread over questions. Zero rules it out. */
export function scoreOf(examined: Examined, { ranking, cutoff, profile, isStale }: Scoring): number {
  const fitness = fitnessOf(examined, ranking);
  if (!fitness) return 0;
  const share = largestShare(examined);
  let worth = ranking === "rarity" ? 1 / (1 + share) : share / 100;
  if (ranking === "difference") {
    worth *= profile ? SHARE_BESIDE_DIFFERENCE ** 2 : SHARE_BESIDE_DIFFERENCE;
    for (const comparison of examined.comparisons) {
      if (comparison.p <= cutoff) worth = Math.max(worth, strength(examined, comparison));
    }
  } else if (profile && share > COMMONPLACE_PERCENTAGE) worth *= SHARE_BESIDE_DIFFERENCE;
  if (profile) worth *= Math.sqrt(reachOf(examined.table)) * (isStale(examined) ? STALE : 1);
  // An answer that the prompt names is reported even if nobody gave it.
  return Math.max(worth, examined.subject.answers ? Number.EPSILON : 0) * fitness * examined.subject.weight;
}
