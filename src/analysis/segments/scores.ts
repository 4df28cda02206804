import { clusterWeights } from "../../stats/clusters/agreement.js";
import { LANES } from "../../stats/clusters/centres.js";
import type { Fit } from "../../stats/clusters/k-means.js";
import { sumOf } from "../../stats/weights.js";
import type { InSegment, ScoredQuestion } from "../../survey/expression.js";
import type { Sample } from "./sample.js";

/** Points are whole numbers, so that every machine adds them up alike. */
const POINTS_PER_UNIT = 1000;

/** A fit as conditions, the largest segment first. The nearest centre is the one with the most points. */
export function segmentConditions({ items, leastAnswered, cases }: Sample, fit: Fit): InSegment[] {
  const weights = clusterWeights(cases, fit);
  const bySize = [...weights.keys()].sort((a, b) => weights[b]! - weights[a]!);
  const pointsOf = (item: number, value: number): number[] =>
    bySize.map(
      (cluster) =>
        0 - Math.round(POINTS_PER_UNIT * fit.distances[(cases.firstCells[item]! + value) * LANES + cluster]!),
    );
  const scores = [...new Set(items.map(({ question }) => question))].map((question): ScoredQuestion => {
    const own = [...items.keys()].filter((item) => items[item]!.question === question);
    if (question.type !== "multi") {
      const answers = items[own[0]!]!.answers.map(({ code }) => code);
      return { question: question.code, answers, points: answers.map((_, value) => pointsOf(own[0]!, value)) };
    }
    const unticked = own.map((item) => pointsOf(item, 0));
    return {
      question: question.code,
      answers: own.map((item) => items[item]!.option!.code),
      points: own.map((item, at) => pointsOf(item, 1).map((ticked, segment) => ticked - unticked[at]![segment]!)),
      start: bySize.map((_, segment) => sumOf(unticked.map((points) => points[segment]!))),
    };
  });
  return bySize.map((_, at) => ({ segment: at + 1, scores, min_answered: leastAnswered }));
}
