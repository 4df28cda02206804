import { isNumbered, type Question } from "../../survey/question.js";
import { quoted } from "./labels.js";

/** What the ends of a scale count as, where its labels are not those numbers. */
function keyTo({ type, answers }: Question): string {
  const points = answers.filter(({ score }) => score !== undefined);
  if (type === "number" || !points.length) return "";
  const [low, high] = [points[0]!, points.at(-1)!].map((end) =>
    isNumbered(end)
      ? `${end.score}`
      : end.label.includes(`${end.score}`)
        ? quoted(end.label)
        : `${end.score} (${quoted(end.label)})`,
  );
  return `, scored from ${low} to ${high},`;
}

/** The subject of a sentence about a mean. */
export function theMeanOf(question: Question): string {
  return `The mean of ${quoted(question.label)}${keyTo(question)}`;
}
