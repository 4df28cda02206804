import type { Dataset } from "../../survey/dataset.js";
import { describeExpression } from "../../survey/describe-expression.js";
import { conditionsOf, type Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import { itemConditions } from "../../survey/resolve-expression.js";
import { listed } from "../../survey/text.js";
import type { Candidate } from "../readings.js";
import type { Hit } from "../search/search-index.js";
import { answered } from "./grounding/condition.js";
import type { Reading } from "./part.js";
import { profileOf } from "./questionnaire/profile.js";

const MOST_CANDIDATES = 5;
const MOST_NAMED = 3;
const RELATED = 0.22;

function answersIn(dataset: Dataset, question: Question, expression: Expression): string {
  const [condition] = conditionsOf(expression);
  if (!condition || !("datapoints" in condition)) return "the range asked for";
  const codes = itemConditions(dataset, condition)[0]!.answers;
  const labels = question.answers.filter(({ code }) => codes.includes(code)).map(({ label }) => `“${label}”`);
  const named =
    labels.length > MOST_NAMED
      ? [...labels.slice(0, MOST_NAMED - 1), `${labels.length - MOST_NAMED + 1} more`]
      : labels;
  return `${condition.not ? "not " : ""}${listed(named, "or")}`;
}

/** The answer of a search's hit that is most like the words, or else those that affirm its question. */
function readingFrom(dataset: Dataset, { question, answers }: Hit): Reading[] {
  const profile = profileOf(dataset, question);
  const graded = profile.shape === "stance" || profile.shape === "frequency";
  const likest = answers.toSorted((a, b) => b.meaning + b.words - a.meaning - a.words).slice(0, 1);
  const taken = graded ? profile.options.filter(({ lean = 1 }) => lean > 0) : likest;
  return taken.length
    ? [
        {
          expression: answered(
            question,
            taken.map(({ answer }) => answer.code),
          ),
          score: 0,
          question,
        },
      ]
    : [];
}

/** What the survey does hold, as audiences that are ready to use. */
export function candidatesOf(dataset: Dataset, readings: readonly Reading[], hits: readonly Hit[]): Candidate[] {
  const searched = hits.filter(({ score }) => score >= RELATED).flatMap((hit) => readingFrom(dataset, hit));
  const usable = [...readings, ...searched].flatMap(({ question, expression }) =>
    question && expression ? [{ question, expression }] : [],
  );
  const distinct = usable.filter(({ question }, i) => usable.findIndex((other) => other.question === question) === i);
  return distinct.slice(0, MOST_CANDIDATES).map(({ question, expression }) => {
    const answers = answersIn(dataset, question, expression);
    return {
      question: question.label,
      name: `${question.label.replace(/[:.]$/, "")}${question.label.endsWith("?") ? "" : ":"} ${answers}`,
      phrase: `people who answer ${answers} to “${question.label}”`,
      description: describeExpression(dataset, expression),
      expression,
    };
  });
}
