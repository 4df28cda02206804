import type { Dataset } from "./dataset.js";
import type { Answered, Condition, Expression, InRange, InSegment } from "./expression.js";
import { questionOf } from "./lookup.js";
import type { Question } from "./question.js";
import { itemConditions, questionsIn } from "./resolve-expression.js";
import { locationOf, waveOf } from "./scope.js";
import { counted, listed } from "./text.js";

const BOUND_WORDS = { gt: "over", gte: "at least", lt: "under", lte: "at most" };

function quoted(label: string): string {
  return `“${label}”`;
}

function answerList(question: Question, codes: readonly string[], conjunction: "and" | "or"): string {
  const taken = question.answers.filter((answer) => codes.includes(answer.code));
  return listed(
    taken.map((answer) => quoted(answer.label)),
    conjunction,
  );
}

function describeRange(dataset: Dataset, { question, range, not }: InRange): string {
  const bounds = (["gt", "gte", "lt", "lte"] as const)
    .filter((bound) => range[bound] !== undefined)
    .map((bound) => `${BOUND_WORDS[bound]} ${range[bound]}`);
  const between = range.gte === range.lte ? `${range.gte}` : `from ${range.gte} to ${range.lte}`;
  const closed = bounds.length === 2 && range.gte !== undefined && range.lte !== undefined;
  return `${quoted(questionOf(dataset, question).label)} is ${not ? "not " : ""}${closed ? between : listed(bounds)}`;
}

function describeAnswered(dataset: Dataset, condition: Answered): string {
  const { not, min_count: least = 1 } = condition;
  const items = itemConditions(dataset, condition);
  const howMany = `${not ? "fewer than" : "at least"} ${least}`;
  if (items.length === 1 && least > 1) {
    const { question, answers } = items[0]!;
    return `${quoted(question.label)} has ${howMany} of ${answerList(question, answers, "and")}`;
  }
  const clauses = (negate: boolean | undefined): string[] =>
    items.map(({ question, answers }) => {
      const [gave, gaveNot] = question.type === "multi" ? ["includes", "does not include"] : ["is", "is not"];
      return `${quoted(question.label)} ${negate ? gaveNot : gave} ${answerList(question, answers, "or")}`;
    });
  if (least > 1) return `${howMany} of these hold: (${clauses(false).join("; ")})`;
  return items.length > 1 ? `(${clauses(not).join(not ? ", and " : ", or ")})` : clauses(not)[0]!;
}

const MOST_QUESTIONS_NAMED = 3;

function describeSegment(dataset: Dataset, { segment, scores, not }: InSegment): string {
  const labels = scores
    .slice(0, MOST_QUESTIONS_NAMED)
    .map(({ question }) => quoted(questionOf(dataset, question).label));
  const rest = scores.length > labels.length ? [counted(scores.length - labels.length, "other question")] : [];
  const which = `segment ${segment} of ${scores[0]!.points[0]!.length}`;
  return `the answers to ${listed([...labels, ...rest])} are ${not ? "not " : ""}closest to ${which}`;
}

function describeCondition(dataset: Dataset, condition: Condition): string {
  if ("datapoints" in condition) return describeAnswered(dataset, condition);
  if ("segment" in condition) return describeSegment(dataset, condition);
  if ("range" in condition) return describeRange(dataset, condition);
  const [what, names] =
    "locations" in condition
      ? ["location", condition.locations.map((code) => locationOf(dataset, code).name)]
      : ["wave", condition.waves.map((code) => waveOf(dataset, code).name)];
  return `the ${what} is ${condition.not ? "not " : ""}${listed(names, "or")}`;
}

function describeNode(dataset: Dataset, node: Expression, nested: boolean): string {
  if (!("and" in node || "or" in node)) return describeCondition(dataset, node);
  const [parts, joiner] = "and" in node ? [node.and, ", and "] : [node.or, ", or "];
  const text = parts.map((part) => describeNode(dataset, part, nested || parts.length > 1)).join(joiner);
  if (node.not) return `it is not so that (${text})`;
  return nested && parts.length > 1 ? `(${text})` : text;
}

/** Says exactly which answers an audience takes, and how any of its questions only approximates its label. */
export function describeExpression(dataset: Dataset, expression: Expression): string {
  const approximations = questionsIn(dataset, expression).flatMap((question) => question.approximation ?? []);
  const sentences = [`Respondents for whom ${describeNode(dataset, expression, false)}`, ...approximations];
  return sentences.map((sentence) => sentence.replace(/\.?$/, ".")).join(" ");
}
