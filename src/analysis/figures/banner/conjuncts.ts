import type { Dataset } from "../../../survey/dataset.js";
import type { Expression } from "../../../survey/expression.js";
import type { Question } from "../../../survey/question.js";
import { itemConditions } from "../../../survey/resolve-expression.js";

/** The parts that must all hold for an expression to hold. */
export function conjunctsOf(expression: Expression | null | undefined): Expression[] {
  if (!expression) return [];
  if (expression.not) return [expression];
  if ("and" in expression) return expression.and.flatMap(conjunctsOf);
  return "or" in expression && expression.or.length === 1 ? conjunctsOf(expression.or[0]) : [expression];
}

/** The single-choice questions to which all of an audience gave one of some answers. */
export function requiredAnswers(dataset: Dataset, expression: Expression | null): Map<Question, string[]> {
  const required = new Map<Question, string[]>();
  for (const part of conjunctsOf(expression)) {
    const items = "datapoints" in part && !part.not ? itemConditions(dataset, part) : [];
    if (items.length === 1 && items[0]!.question.type !== "multi") required.set(items[0]!.question, items[0]!.answers);
  }
  return required;
}
