import type { AllOf, AnyOf, Expression } from "../../../src/survey/expression.js";

export type Group = AllOf | AnyOf;

/** How a group reads: all, any or none of its parts, or not all of them. */
export type Logic = "all" | "any" | "none" | "notAll";

export function isGroup(expression: Expression): expression is Group {
  return "and" in expression || "or" in expression;
}

export function partsOf(group: Group): Expression[] {
  return "and" in group ? group.and : group.or;
}

export function logicOf(group: Group): Logic {
  if ("and" in group) return group.not ? "notAll" : "all";
  return group.not ? "none" : "any";
}

export function groupOf(logic: Logic, parts: Expression[]): Group {
  const group = logic === "all" || logic === "notAll" ? { and: parts } : { or: parts };
  return logic === "none" || logic === "notAll" ? { ...group, not: true } : group;
}

/** A grid's condition as one for each item, which is how the builder shows questions. */
function byItem(expression: Expression): Expression {
  if (isGroup(expression)) return groupOf(logicOf(expression), partsOf(expression).map(byItem));
  if (!("suffixes" in expression) || !expression.suffixes?.length || (expression.min_count ?? 1) > 1) return expression;
  const { datapoints, suffixes, not } = expression;
  const items = datapoints.map((question) => ({ question, datapoints: suffixes }));
  return items.length === 1 ? { ...items[0]!, ...(not && { not }) } : groupOf(not ? "none" : "any", items);
}

export function editable(expression: Expression | undefined): Group {
  const tree = expression && byItem(expression);
  return tree && isGroup(tree) ? tree : { and: tree ? [tree] : [] };
}

/** Whether something is chosen in every part. An audience is never sized or saved with a part left out. */
export function isComplete(expression: Expression): boolean {
  if (isGroup(expression)) return partsOf(expression).length > 0 && partsOf(expression).every(isComplete);
  if ("range" in expression) return Object.values(expression.range).some((end) => end !== undefined);
  if ("datapoints" in expression) return expression.datapoints.length > 0;
  if ("locations" in expression) return expression.locations.length > 0;
  return !("waves" in expression) || expression.waves.length > 0;
}
