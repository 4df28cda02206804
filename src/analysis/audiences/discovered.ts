import type { View } from "../../store/view.js";
import type { Dataset } from "../../survey/dataset.js";
import { describeExpression } from "../../survey/describe-expression.js";
import type { Expression } from "../../survey/expression.js";
import type { Audience } from "../../survey/records.js";
import { identified } from "./identify.js";

/** An audience that an analysis found, as its caller's own. It is not stored yet. */
export function discoveredAudience(
  { caller }: View,
  dataset: Dataset,
  expression: Expression,
  names: Pick<Audience, "name" | "phrase">,
): Audience {
  const definition = { ...names, description: describeExpression(dataset, expression), expression };
  return identified(definition, dataset.code, "generated", caller.id ?? caller.name);
}
