import { slicesReached } from "../../survey/coverage.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import { conditionsOf, type Expression } from "../../survey/expression.js";
import { coverageOf, type Scope } from "../../survey/scope.js";

/** Stands for every wave that an expression does not name. */
const ANOTHER_WAVE = "";

/**
 * Of some slices, those in the waves that an audience is confined to, which may differ by location. Where it is not
 * confined to any, the very same array.
 */
export function inOwnWaves(dataset: Dataset, expression: Expression | null | undefined, slices: Slice[]): Slice[] {
  const [any] = dataset.slices;
  if (!any || !expression || !conditionsOf(expression).some((condition) => "waves" in condition)) return slices;
  // Every location in every wave, since a place that joined late is still no period.
  const waves = [ANOTHER_WAVE, ...dataset.waves.map(({ code }) => code)];
  const possible = dataset.locations.flatMap(({ code }) => waves.map((wave) => ({ ...any, location: code, wave })));
  const reached = slicesReached(dataset, expression, possible);
  const locations = new Set(reached.map(({ location }) => location));
  if (reached.length && reached.length === locations.size * waves.length) return slices;
  return slices.filter(({ wave, location }) =>
    reached.some((one) => one.wave === wave && (one.location === location || !locations.has(location))),
  );
}

/** Where the caller names no waves, audiences that are confined to some get those in place of the latest. */
export function scopeFor(dataset: Dataset, scope: Scope, audiences: readonly (Expression | null | undefined)[]): Scope {
  if (scope.waves.length) return scope;
  const periods = audiences
    .map((audience) => inOwnWaves(dataset, audience, dataset.slices))
    .filter((slices) => slices !== dataset.slices);
  return periods.length
    ? { ...scope, waves: coverageOf(dataset, periods.flat()).waves.map(({ code }) => code) }
    : scope;
}
