import type { Dataset } from "../../survey/dataset.js";
import { UserError, unknownName } from "../../survey/errors.js";
import { itemsOf, questionOf } from "../../survey/lookup.js";
import type { Question } from "../../survey/question.js";
import { answerCodes } from "../../survey/resolve-expression.js";
import type { TrendSubject } from "./find-trends.js";

function oneQuestion(question: Question, answer?: string): TrendSubject {
  if (answer) answerCodes(question, [answer]);
  return { kind: "question", question, answers: answer ? [answer] : undefined };
}

/** What the codes of an expression name: an answer, a question, or all of a grid's items. Throws on an unknown code. */
export function questionSubject(
  dataset: Dataset,
  code: string,
  { datapoint, suffix }: { datapoint?: string; suffix?: string },
): TrendSubject {
  const items = itemsOf(dataset, code);
  if (!items.length) {
    if (suffix) throw new UserError(`"${code}" is not a grid, so it takes no suffix`);
    return oneQuestion(questionOf(dataset, code), datapoint);
  }
  if (!datapoint) {
    if (suffix) answerCodes(items[0]!, [suffix]);
    const answers = suffix ? [suffix] : undefined;
    return { kind: "topic", matches: [{ code, label: code, questions: items, relevance: 1, answers }] };
  }
  const item = items.find((question) => question.code === datapoint);
  if (item) return oneQuestion(item, suffix);
  throw unknownName(
    `item of "${code}":`,
    datapoint,
    items.map((question) => question.code),
  );
}
