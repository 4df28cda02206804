import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import { isScale, type Question } from "../../survey/question.js";

/** The most questions between two of a topic's that are taken to be on it too. */
const LONGEST_GAP = 10;

const scaleOf = oncePer((question: Question) =>
  isScale(question)
    ? question.answers.flatMap(({ score, label }) => (score === undefined ? [] : label)).join("\n")
    : "",
);

/**
 * A topic's questions, and then those asked between two of them on the same scale. Words find "Folk music" and
 * "Alternative music" for music, and miss "Rock" and "Opera", which only their place in the questionnaire gives away.
 */
export function withBatteries({ questions }: Dataset, found: readonly Question[]): Question[] {
  const places = found.map((question) => questions.indexOf(question)).sort((a, b) => a - b);
  const between = places.slice(1).flatMap((end, at) => {
    if (end - places[at]! - 1 > LONGEST_GAP) return [];
    const run = questions.slice(places[at], end + 1);
    const scale = scaleOf(run[0]!);
    return scale && run.every((question) => scaleOf(question) === scale && !question.fieldwork) ? run : [];
  });
  return [...new Set([...found, ...between])];
}
