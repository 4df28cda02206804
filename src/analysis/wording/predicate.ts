import type { Dataset } from "../../survey/dataset.js";
import type { Answer, Question } from "../../survey/question.js";
import { listed } from "../../survey/text.js";
import { askedAs } from "./grammar/asked.js";
import { amount, frequency, quality } from "./grammar/degrees.js";
import { chosenThing, circumstance, namedAs } from "./grammar/objects.js";
import { ownDetail } from "./grammar/roles.js";
import type { Rule } from "./grammar/rule.js";
import { agreement, firstPersonAnswer, yesOrNo } from "./grammar/statements.js";
import { quoted } from "./labels.js";

const RULES: Rule[] = [
  ownDetail,
  yesOrNo,
  agreement,
  frequency,
  amount,
  quality,
  firstPersonAnswer,
  chosenThing,
  circumstance,
  namedAs,
];

/** What some people did in giving an answer, as a verb phrase. Undefined where no rule of grammar is sure of one. */
export function plainPredicate(dataset: Dataset, question: Question, answers: Answer[]): string | undefined {
  const said = { question, answers, asked: askedAs(dataset, question) ?? "" };
  for (const rule of RULES) {
    const phrase = rule(said);
    if (phrase) return phrase;
  }
  return undefined;
}

function isNumbered({ label }: Answer): boolean {
  return /^[-+]?\d+$/.test(label);
}

/** A stretch of a scale whose inner points are bare numbers: "7–10 on “Trust” (where 10 is “Complete trust”)". */
function numberedPoints(question: Question, answers: readonly Answer[]): string | undefined {
  const points = question.answers.filter((answer) => answer.score !== undefined);
  const numbered = points.filter(isNumbered);
  if (!numbered.length || numbered.some(({ label, score }) => Number(label) !== score)) return undefined;
  const [from, to] = [points.indexOf(answers[0]!), points.indexOf(answers.at(-1)!)];
  if (from < 0 || to - from !== answers.length - 1) return undefined;
  const span = (low: Answer, high: Answer): string =>
    low === high ? `${low.score}` : `${low.score}${low.score! < 0 ? " to " : "–"}${high.score}`;
  const ends = [points[0]!, points.at(-1)!];
  const anchors = ends.filter((end) => !isNumbered(end));
  const near = anchors.filter((end) => answers.includes(end));
  const keys = (near.length ? near : anchors).map(
    ({ score, label }) =>
      `${score} is ${quoted(label.replace(new RegExp(`^${score}[ .:=)–-]+|[ (]+${score}\\)?$`), ""))}`,
  );
  const key = keys.length
    ? `where ${listed(keys)}`
    : `${question.ranking ? "ranked" : "scale of"} ${span(ends[0]!, ends[1]!)}`;
  return `${span(points[from]!, points[to]!)} on ${quoted(question.label)} (${key})`;
}

/** The answer and the question in their own words, to follow a verb such as "answer". It cannot misstate them. */
export function quotedAnswer(question: Question, answers: readonly Answer[]): string {
  const labels = listed(
    answers.map(({ label }) => (question.type === "number" ? label : quoted(label))),
    "or",
  );
  return numberedPoints(question, answers) ?? `${labels} on ${quoted(question.label)}`;
}
