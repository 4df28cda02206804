import { slicesHolding } from "../../survey/coverage.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import { allOf, type Expression } from "../../survey/expression.js";
import { coverageOf, type Scope } from "../../survey/scope.js";

/** Where, when and among whom figures are counted. */
export interface Frame {
  scope: Scope;
  /** Takes the place of everyone: audiences are counted within it, and indexed against it. */
  base?: Expression | null;
  /** No other slices are used. */
  within?: readonly Slice[];
  signal?: AbortSignal;
}

export interface Query extends Frame {
  /** `null` is everyone. */
  audience: Expression | null;
}

/** The frame of exactly these slices, whatever the default waves would be. */
export function frameOf(dataset: Dataset, slices: readonly Slice[]): Frame {
  const waves = coverageOf(dataset, slices).waves.map((wave) => wave.code);
  return { scope: { locations: [], waves }, within: slices };
}

/** The slices, in scope or not, that hold every part of some audiences and of the frame's base. */
export function usableSlices(dataset: Dataset, frame: Frame, audiences: readonly (Expression | null)[]): Slice[] {
  return slicesHolding(dataset, allOf(frame.base, ...audiences), frame.within);
}
