import type { Survey } from "../../engine/engine.js";
import { effectiveBase } from "../../stats/kish.js";
import { slicesHolding } from "../../survey/coverage.js";
import type { Slice } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import { type Scope, slicesInScope } from "../../survey/scope.js";
import { isWithheld } from "./minimum-base.js";
import { pooledTotal, poolOf } from "./pool.js";

/** The numbers are absent where the audience is too small for this caller to be told its size. */
export interface AudienceSize {
  /** None where no slice in scope holds the audience's definition. */
  slices: Slice[];
  sample?: number;
  universe?: number;
  effectiveBase?: number;
}

export async function audienceSize(
  survey: Survey,
  audience: Expression | null,
  scope: Scope,
  signal?: AbortSignal,
  within?: readonly Slice[],
): Promise<AudienceSize> {
  const slices = slicesInScope(survey.dataset, scope, slicesHolding(survey.dataset, audience, within));
  if (!slices.length) return { slices, sample: 0, universe: 0, effectiveBase: 0 };
  const tally = await survey.engine.tally({ audience, slices, signal }, []);
  const total = pooledTotal(poolOf(slices), tally.audience);
  if (isWithheld(survey, total)) return { slices };
  const { count, weight, weightSquared } = total;
  return { slices, sample: count, universe: weight, effectiveBase: effectiveBase(weight, weightSquared) };
}
