import type { Dataset, Location, Slice } from "../../survey/dataset.js";
import { coverageOf } from "../../survey/scope.js";

/** The slices on which waves can be compared: those of the locations that every one of them has. */
export interface Panel {
  /** Location by location, in the same order in each wave. */
  slices: Slice[];
  /** The locations that only some of the waves have. */
  dropped: Location[];
}

export function panelOf(dataset: Dataset, slices: readonly Slice[]): Panel {
  const { waves, locations } = coverageOf(dataset, slices);
  const panel: Panel = { slices: [], dropped: [] };
  for (const location of locations) {
    const own = slices.filter((slice) => slice.location === location.code);
    if (own.length === waves.length) panel.slices.push(...own);
    else panel.dropped.push(location);
  }
  return panel;
}
