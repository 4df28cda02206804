import { type Answer, isNumbered, type Question } from "../../survey/question.js";
import { listed } from "../../survey/text.js";
import { lowerFirst } from "./grammar/words.js";
import { quoted } from "./labels.js";

/** After a longer stem than this, an item is easily missed. */
const LONG_STEM = 40;

/** "on “Trust in banks”", or "for “Banks” on “How much do you trust each of these institutions?”". */
function onQuestion({ label, grid }: Question): string {
  const stem = grid && label.endsWith(grid.item) ? label.slice(0, -grid.item.length).replace(/[\s:–-]+$/, "") : "";
  return stem.length > LONG_STEM ? `for ${quoted(grid!.item)} on ${quoted(stem)}` : `on ${quoted(label)}`;
}

/** What a stretch of numbered points means. Bare numbers show only the points that were chosen, not those offered. */
function keyTo(question: Question, points: readonly Answer[], answers: readonly Answer[]): string {
  const [lowest, highest] = [points[0]!, points.at(-1)!];
  const anchors = [lowest, highest].filter((end) => !isNumbered(end));
  const near = anchors.filter((end) => answers.includes(end));
  const keys = (near.length ? near : anchors).map(
    ({ score, label }) => `${score} is ${quoted(label.replace(/^[-+]?\d+ ?[.:=)–-] ?| ?\([-+]?\d+\)$/g, ""))}`,
  );
  if (keys.length) return ` (where ${listed(keys)})`;
  if (question.ranking) return " (where 1 is first place)";
  if (answers.length < 2) return ` (where answers run from ${lowest.score} to ${highest.score})`;
  return answers.includes(highest) ? " (the high end)" : answers.includes(lowest) ? " (the low end)" : "";
}

/** A stretch of a scale whose inner points are bare numbers: "7–10 on “Trust” (where 10 is “Complete trust”)". */
function numberedPoints(question: Question, answers: readonly Answer[]): string | undefined {
  const points = question.answers.filter((answer) => answer.score !== undefined);
  const numbered = points.filter(isNumbered);
  if (!numbered.length || numbered.some(({ label, score }) => Number(label) !== score)) return undefined;
  const [from, to] = [answers[0]!, answers.at(-1)!];
  if (!points.includes(from) || points.indexOf(to) - points.indexOf(from) !== answers.length - 1) return undefined;
  const span = from === to ? `${from.score}` : `${from.score}${from.score! < 0 ? " to " : "–"}${to.score}`;
  return `${span} ${onQuestion(question)}${keyTo(question, points, answers)}`;
}

/** The answer and the question in their own words, to follow a verb such as "answer". It cannot misstate them. */
export function quotedAnswer(question: Question, answers: readonly Answer[]): string {
  const labels = answers.map(({ label, band }) =>
    question.type === "number" && band ? lowerFirst(label) : quoted(label),
  );
  const isCode =
    question.type === "single" && question.answers.every((one) => one.dontKnow || (isNumbered(one) && !one.band));
  const plain = `${listed(labels, "or")} ${onQuestion(question)}${isCode ? " (the survey does not label its numbers)" : ""}`;
  return numberedPoints(question, answers) ?? plain;
}
