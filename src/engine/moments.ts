import { oncePer } from "../survey/once-per.js";
import type { Question } from "../survey/question.js";
import type { Moments, QuestionTally } from "./engine.js";
import { rowsIn } from "./kernel/kernel.js";
import type { Members } from "./select/members.js";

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

/** Sets one slice's moments from the exact values of those of its members who have one. */
export function sumValues(
  moments: Moments,
  at: number,
  members: Members,
  weights: Float64Array,
  values: Float64Array,
): void {
  const rows = rowsIn(members);
  let count = 0;
  let weight = 0;
  let weightSquared = 0;
  let sum = 0;
  let sumOfSquares = 0;
  for (let member = 0; member < rows.length; member++) {
    const value = values[rows[member]!]!;
    const own = weights[rows[member]!]!;
    if (Number.isNaN(value)) continue;
    count += 1;
    weight += own;
    weightSquared += own * own;
    sum += own * value;
    sumOfSquares += own * value * value;
  }
  moments.count[at] = count;
  moments.weight[at] = weight;
  moments.weightSquared[at] = weightSquared;
  moments.sum[at] = sum;
  moments.sumOfSquares[at] = sumOfSquares;
}
