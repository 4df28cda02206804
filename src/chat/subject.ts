import { withAskedNet } from "../analysis/insights/asked-net.js";
import type { TopicReading } from "../language/readings.js";
import type { Dataset } from "../survey/dataset.js";
import type { Expression } from "../survey/expression.js";
import { questionOf } from "../survey/lookup.js";
import type { Answer, Question } from "../survey/question.js";
import { itemConditions, questionsIn } from "../survey/resolve-expression.js";

interface Taken {
  question: Question;
  answers: string[];
}

function holds(range: { gt?: number; gte?: number; lt?: number; lte?: number }, value: number): boolean {
  const { gt = -Infinity, gte = -Infinity, lt = Infinity, lte = Infinity } = range;
  return (value > gt || gt === -Infinity) && value >= gte && (value < lt || lt === Infinity) && value <= lte;
}

/** The answers of one question that an expression amounts to, where it does. */
function takenBy(dataset: Dataset, expression: Expression): Taken | undefined {
  if (!("question" in expression)) return undefined;
  let taken: Taken | undefined;
  if ("range" in expression) {
    const question = questionOf(dataset, expression.question);
    const bands = question.answers.filter(({ band }) => band);
    const endsIn = ({ band }: Answer): boolean[] =>
      [band!.min ?? -Infinity, band!.max ?? Infinity].map((end) => holds(expression.range, end));
    const { gt, gte = gt, lt, lte = lt } = expression.range;
    const swallows = ({ band }: Answer): boolean =>
      gte !== undefined && lte !== undefined && (band!.min ?? -Infinity) < gte && (band!.max ?? Infinity) > lte;
    const cut = bands.some(
      (answer) => answer.band!.maxExcluded || swallows(answer) || new Set(endsIn(answer)).size > 1,
    );
    if (!cut) taken = { question, answers: bands.filter((answer) => endsIn(answer)[0]).map(({ code }) => code) };
  } else {
    const [only, ...others] = itemConditions(dataset, expression);
    if (!others.length && (expression.min_count ?? 1) === 1) taken = only;
  }
  if (!taken || !expression.not) return taken;
  const { question, answers } = taken;
  if (question.type === "multi" || question.base === "everyone") return undefined;
  return {
    question,
    answers: question.answers.flatMap(({ code, dontKnow }) => (dontKnow || answers.includes(code) ? [] : code)),
  };
}

export function topicOfQuestions(questions: readonly Question[], answers?: string[]): TopicReading {
  const matches = questions.map((question) => ({
    code: question.code,
    label: question.label,
    questions: [question],
    relevance: 1,
    answers,
  }));
  return { kind: "topic", matches };
}

/** The one answer or net that holds exactly the people of an expression. Undefined where it takes more than that. */
export function exactTopic(dataset: Dataset, expression: Expression): TopicReading | undefined {
  const taken = takenBy(dataset, expression);
  if (!taken?.answers.length) return undefined;
  const { question, code } = withAskedNet(taken.question, taken.answers);
  return topicOfQuestions([question], [code]);
}

export function topicBehind(dataset: Dataset, expression: Expression): TopicReading {
  return topicOfQuestions(questionsIn(dataset, expression));
}
