import { slicesHolding } from "../../survey/coverage.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import { coverageOf } from "../../survey/scope.js";
import { scopeFor } from "../figures/periods.js";
import { type Frame, usableSlices } from "../figures/query.js";

/**
 * Settles the waves where the caller names none. Columns that name waves get those. Otherwise each row counts back
 * from its latest wave in which every group of columns can be found.
 */
export function framedFor(dataset: Dataset, frame: Frame, groups: readonly (readonly (Expression | null)[])[]): Frame {
  const scope = scopeFor(dataset, frame.scope, [frame.base, ...groups.flat()]);
  if (scope.waves.length) return { ...frame, scope };
  const usable = usableSlices(dataset, frame, []).filter(
    ({ location }) => !scope.locations.length || scope.locations.includes(location),
  );
  const wavesOf = (slices: readonly Slice[]): string[] => coverageOf(dataset, slices).waves.map(({ code }) => code);
  const found = groups.map((group) => wavesOf(group.flatMap((members) => slicesHolding(dataset, members, usable))));
  const within = usable.filter(({ wave }) => found.every((waves) => waves.includes(wave)));
  return within.length ? { ...frame, within } : frame;
}
