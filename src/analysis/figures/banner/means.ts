import { momentsOfScores, scoredPart } from "../../../engine/moments.js";
import type { MeanEstimate } from "../../../stats/means.js";
import { isScale, type Question } from "../../../survey/question.js";
import type { Counts } from "../count.js";
import { hasMean } from "../mean.js";
import { isWithheld } from "../minimum-base.js";
import { estimate, type MeanCell, meanDifference, pooledMoments } from "../moments.js";
import type { Plan } from "../plan.js";
import { type Banner, type Crossed, comparable } from "./banner.js";
import type { Line } from "./share-line.js";

/** By position in the plan; undefined for a question that has no mean. */
export type Means = (MeanCell | undefined)[];

/** What means need tallied: numbers' exact values, and scales whose base has people with no score, such as "don't know". */
export function forMeans(questions: readonly Question[]): Pick<Plan, "also" | "numbers"> {
  const hasUnscored = ({ base, answers }: Question): boolean =>
    base === "everyone" || answers.some(({ score }) => score === undefined);
  return {
    also: questions.filter((question) => isScale(question) && hasUnscored(question)).map(scoredPart),
    numbers: questions.filter(({ type }) => type === "number"),
  };
}

/** A scale's mean comes from the counts that were made for its answers, and a number's from its exact values. */
export function meanCells(plan: Plan, { tallies, numbers }: Counts): Means {
  const positions = new Map(plan.also?.map((scored, at) => [scored, plan.questions.length + at]));
  return plan.questions.map(({ question, pool }, position) => {
    if (!hasMean(question)) return undefined;
    const scored = scoredPart(question);
    const bySlice =
      question.type === "number"
        ? numbers[plan.numbers!.indexOf(question)]!
        : momentsOfScores(scored, tallies[positions.get(scored) ?? position]!);
    return { pool, pooled: pooledMoments(pool, bySlice), bySlice };
  });
}

export function meanLine(
  banner: Banner,
  { own, everyone, both }: Crossed<{ means: Means }>,
  position: number,
): Line<MeanEstimate> {
  const cells = own.map((column) => column.means[position]!);
  const bases = cells.map(({ pooled }) => (pooled.count && !isWithheld(banner.survey, pooled) ? pooled : undefined));
  return {
    base: (column) => bases[column],
    figures: () => bases.map((moments) => moments && estimate(moments)),
    between(pair) {
      const [first, second] = [cells[pair[0]]!, cells[pair[1]]!];
      if (!comparable(banner, pair, first.pool, second.pool)) return undefined;
      return meanDifference(first, second, both(pair[0], pair[1])?.means[position]);
    },
    againstRest(column) {
      const [cell, all] = [cells[column]!, everyone[column]!.means[position]!];
      return cell.pool.key === all.pool.key ? meanDifference(cell, all, cell) : undefined;
    },
  };
}
