import { oncePer } from "../survey/once-per.js";
import type { Question } from "../survey/question.js";
import type { Moments, QuestionTally } from "./engine.js";

/** A scale's points alone, so that its base is those with a score. */
export const scoredPart = oncePer(
  (question: Question): Question => ({
    ...question,
    answers: question.answers.filter((answer) => answer.score !== undefined),
    base: "answered",
  }),
);

export function momentsOfScores(scored: Question, { base, weight }: QuestionTally): Moments {
  const slices = base.count.length;
  const moments = { ...base, sum: new Float64Array(slices), sumOfSquares: new Float64Array(slices) };
  for (const [position, { score = 0 }] of scored.answers.entries()) {
    for (let slice = 0; slice < slices; slice++) {
      moments.sum[slice]! += weight[position * slices + slice]! * score;
      moments.sumOfSquares[slice]! += weight[position * slices + slice]! * score * score;
    }
  }
  return moments;
}
