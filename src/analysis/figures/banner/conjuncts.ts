import type { Dataset, Slice } from "../../../survey/dataset.js";
import type { Expression } from "../../../survey/expression.js";
import type { Question } from "../../../survey/question.js";
import { itemConditions } from "../../../survey/resolve-expression.js";
import { scopeOf } from "../../../survey/scope.js";

/** The parts that must all hold for an expression to hold. */
export function conjunctsOf(expression: Expression | null | undefined): Expression[] {
  if (!expression) return [];
  if (expression.not) return [expression];
  if ("and" in expression) return expression.and.flatMap(conjunctsOf);
  return "or" in expression && expression.or.length === 1 ? conjunctsOf(expression.or[0]) : [expression];
}

/** Of some slices, those in the waves, or the locations, that an audience is confined to. */
export function confined(
  dataset: Dataset,
  expression: Expression | null | undefined,
  by: "wave" | "location",
  slices: Slice[],
): Slice[] {
  return conjunctsOf(expression).reduce((kept, part) => {
    const { waves, locations } = scopeOf(
      dataset,
      "locations" in part ? part.locations : [],
      "waves" in part ? part.waves : [],
    );
    const codes = by === "wave" ? waves : locations;
    return codes.length ? kept.filter((slice) => codes.includes(slice[by]) !== Boolean(part.not)) : kept;
  }, slices);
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
