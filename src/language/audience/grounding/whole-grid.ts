import type { Dataset } from "../../../survey/dataset.js";
import type { Expression } from "../../../survey/expression.js";
import { itemsOf } from "../../../survey/lookup.js";
import { type Alignment, align, matchedIn } from "./align.js";

/**
 * "Social media users" use any of a grid's platforms. Where a claim says the stem of a frequency grid and no item, this
 * is the claim set against the stem alone, once for the grid.
 */
export function againstStem(alignment: Alignment, dataset: Dataset): Alignment | undefined {
  const { claim, profile, terms } = alignment;
  const { question, label, item, shape } = profile;
  if (
    !item.length ||
    shape !== "frequency" ||
    claim.negated ||
    claim.habit ||
    itemsOf(dataset, question.grid!.code)[0] !== question
  )
    return undefined;
  const matched = matchedIn(alignment);
  if (item.some(({ term }) => matched.has(term)) || !terms.some(({ term, inLabel }) => term.relation && inLabel))
    return undefined;
  return align(claim, { ...profile, label: label.filter((weighed) => !item.includes(weighed)), item: [] });
}

/** A condition on one item of a grid, widened to any of them. */
export function onAnyItem(condition: Expression, dataset: Dataset): Expression {
  return "suffixes" in condition
    ? { ...condition, datapoints: itemsOf(dataset, condition.question).map(({ code }) => code) }
    : condition;
}
