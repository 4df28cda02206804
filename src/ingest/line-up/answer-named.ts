import { unknownName } from "../../survey/errors.js";
import type { Answer } from "../../survey/question.js";
import { labelKey } from "./labels.js";
import { everyAnswer, labelsOf, type Shape } from "./shape.js";

/** The answer that a user means, by any of its labels or by its code. */
export function answerNamed(question: Shape, name: string): Answer {
  const answers = everyAnswer(question);
  const found =
    answers.find((answer) => labelsOf(answer).includes(name)) ??
    answers.find((answer) => labelsOf(answer).some((label) => labelKey(label) === labelKey(name))) ??
    answers.find((answer) => answer.code === name);
  if (found) return found;
  const labels = answers.map((answer) => answer.label);
  throw unknownName(`answer of "${question.columns[0] ?? question.code}":`, name, labels);
}
