import { oncePer } from "../../survey/once-per.js";
import { type Answer, isScale, type Question } from "../../survey/question.js";
import { type Choice, isNet } from "../figures/choice.js";
import { answersOf, isNegative, isResidual, yesAndNo } from "../wording/labels.js";

/** How well a choice serves as the subject of a sentence. */
export interface Headline {
  /** From 0 (never) to 1. */
  fitness: number;
  /** The "never" or "disagree" side, whose opposite says the same more plainly. */
  negative: boolean;
}

const RESIDUAL_FITNESS = 0.1;

function substantive(question: Question): Answer[] {
  return question.answers.filter((answer) => !answer.dontKnow);
}

function fitnessOf(question: Question, choice: Choice): number {
  if (isNet(choice)) return 1;
  if (choice.dontKnow || choice === yesAndNo(question)?.no) return 0;
  // On a scale with nets, a single point is either part of one or the middle.
  if (choice.score !== undefined && question.nets.length) return 0;
  const offScale = choice.score === undefined && isScale(question);
  return offScale || isResidual(choice.label) ? RESIDUAL_FITNESS : 1;
}

/** Where labels do not say which end is which, it is the low one; in a ranking, the high one. */
function isNegativeSide(question: Question, choice: Choice): boolean {
  const answers = answersOf(question, choice);
  const points = question.answers.filter((answer) => answer.score !== undefined);
  if (!points.length || answers.some((answer) => answer.score === undefined)) return false;
  const [lowest, highest] = [points[0]!, points.at(-1)!];
  const reversed = question.ranking || (isNegative(highest.label) && !isNegative(lowest.label));
  return answers.includes(reversed ? highest : lowest);
}

export const headlinesOf = oncePer(
  (question: Question): Map<Choice, Headline> =>
    new Map(
      [...question.answers, ...question.nets].map((choice) => [
        choice,
        { fitness: fitnessOf(question, choice), negative: isNegativeSide(question, choice) },
      ]),
    ),
);

/** Whether one finding says all that a question has to say: more at one end is fewer at the other. */
export const hasOneFinding = oncePer(
  (question: Question): boolean =>
    question.type !== "multi" && (isTwoSided(question) || question.type === "number" || isScale(question)),
);

export function isTwoSided(question: Question): boolean {
  return question.type !== "multi" && substantive(question).length <= 2;
}
