import { describing } from "./describing.js";
import { surveyOf } from "./survey-of.js";

/** What a description comes to by words alone. Each question is its label and then its answers, between bars. */
export function readOn(text: string, ...lines: string[]): Promise<string> {
  const questions = lines.map((line, i) => {
    const [label, ...answers] = line.split(" | ");
    return { code: `q${i}`, label: label!, answers };
  });
  const rows = Array.from({ length: 8 }, (_, i) =>
    Object.fromEntries(questions.map(({ code, answers }) => [code, answers[i % answers.length]!])),
  );
  return describing(surveyOf({ questions, rows }))(text);
}
