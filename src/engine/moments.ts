import { oncePer } from "../survey/once-per.js";
import type { Question } from "../survey/question.js";
import type { Moments, QuestionTally } from "./engine.js";
import { forEachMember, type Members } from "./select/members.js";

/** A scale's points alone, so that its base is those with a score. */
export const scoredPart = oncePer(
  (question: Question): Question => ({
    ...question,
    answers: question.answers.filter((answer) => answer.score !== undefined),
    base: "answered",
  }),
);

export function emptyMoments(slices: number): Moments {
  const zeros = (): Float64Array => new Float64Array(slices);
  return { count: zeros(), weight: zeros(), weightSquared: zeros(), sum: zeros(), sumOfSquares: zeros() };
}

export function momentsOfScores(scored: Question, { base, weight }: QuestionTally): Moments {
  const slices = base.count.length;
  const moments = { ...emptyMoments(slices), ...base };
  for (const [position, { score = 0 }] of scored.answers.entries()) {
    for (let slice = 0; slice < slices; slice++) {
      moments.sum[slice]! += weight[position * slices + slice]! * score;
      moments.sumOfSquares[slice]! += weight[position * slices + slice]! * score * score;
    }
  }
  return moments;
}

/** Adds the exact values of one slice's members, who all have one. */
export function addValues(
  moments: Moments,
  at: number,
  members: Members,
  weights: Float64Array,
  values: Float64Array,
): void {
  const { count, weight, weightSquared, sum, sumOfSquares } = moments;
  forEachMember(members, (row) => {
    const weighted = weights[row]! * values[row]!;
    count[at]! += 1;
    weight[at]! += weights[row]!;
    weightSquared[at]! += weights[row]! * weights[row]!;
    sum[at]! += weighted;
    sumOfSquares[at]! += weighted * values[row]!;
  });
}
