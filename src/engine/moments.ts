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
  const columns = base.count.length;
  const sum = new Float64Array(columns);
  const sumOfSquares = new Float64Array(columns);
  for (const [position, { score = 0 }] of scored.answers.entries()) {
    for (let column = 0, at = position * columns; column < columns; column++, at++) {
      sum[column]! += weight[at]! * score;
      sumOfSquares[column]! += weight[at]! * score * score;
    }
  }
  return { count: base.count, weight: base.weight, weightSquared: base.weightSquared, sum, sumOfSquares };
}
