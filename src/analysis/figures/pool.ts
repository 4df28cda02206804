import type { SliceSums } from "../../engine/engine.js";
import { slicesAsking } from "../../survey/coverage.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { type Scope, slicesInScope } from "../../survey/scope.js";

/** How the engine's sums by slice add up to one figure. */
export interface Pool {
  slices: Slice[];
  /** The same for any pool of the same slices. */
  key: string;
  /** Their columns in the tally: where each stands among the slices that were tallied, unless the plan merged them. */
  positions: Int32Array;
  /** What each column's weights are multiplied by, so that a location is averaged over its waves. */
  factors: Float64Array;
}

/** Some respondents' count, Σw and Σw², pooled. */
export interface Total {
  count: number;
  weight: number;
  weightSquared: number;
}

export const NO_ONE: Total = { count: 0, weight: 0, weightSquared: 0 };

export function poolOf(slices: Slice[], tallied: readonly Slice[] = slices): Pool {
  const waves = new Map<string, number>();
  for (const { location } of slices) waves.set(location, (waves.get(location) ?? 0) + 1);
  const positionOf = new Map(tallied.map((slice, position) => [slice.id, position]));
  return {
    slices,
    key: slices.map(({ id }) => id).join(),
    positions: Int32Array.from(slices, (slice) => positionOf.get(slice.id)!),
    factors: Float64Array.from(slices, (slice) => 1 / waves.get(slice.location)!),
  };
}

/** Whether there are several slices to test within. A merged plan has lost them, and must not pass for having one. */
export function hasStrata({ slices, positions }: Pool): boolean {
  if (positions.length < slices.length) throw new Error("slices that were counted together cannot be tested apart");
  return slices.length > 1;
}

export function pooledWeight({ positions, factors }: Pool, weights: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < positions.length; i++) sum += factors[i]! * weights[positions[i]!]!;
  return sum;
}

export function pooledTotal({ positions, factors }: Pool, sums: SliceSums): Total {
  let count = 0;
  let weight = 0;
  let weightSquared = 0;
  for (let i = 0; i < positions.length; i++) {
    const position = positions[i]!;
    const factor = factors[i]!;
    count += sums.count[position]!;
    weight += factor * sums.weight[position]!;
    weightSquared += factor * factor * sums.weightSquared[position]!;
  }
  return { count, weight, weightSquared };
}

const askedKey = oncePer((question: Question) => question.askedIn.join());

/** Each question's pool in a scope, and the slices to tally for them all. Questions asked alike share one pool. */
export function poolsOf(
  dataset: Dataset,
  scope: Scope,
  usable: readonly Slice[],
  questions: readonly Question[],
): { tallied: Slice[]; pools: Pool[] } {
  const slicesByKey = new Map<string, Slice[]>();
  for (const question of questions) {
    const key = askedKey(question);
    if (!slicesByKey.has(key)) slicesByKey.set(key, slicesInScope(dataset, scope, slicesAsking(question, usable)));
  }
  const used = new Set([...slicesByKey.values()].flat());
  const tallied = usable.filter((slice) => used.has(slice));
  const poolByKey = new Map([...slicesByKey].map(([key, slices]) => [key, poolOf(slices, tallied)]));
  return { tallied, pools: questions.map((question) => poolByKey.get(askedKey(question))!) };
}

/** Cuts pools down to some of the tallied slices. A pool that lies within them stays the same object. */
export function narrowing(kept: readonly Slice[], tallied: readonly Slice[]): (pool: Pool) => Pool {
  const keeps = new Set(kept);
  return oncePer((pool: Pool) => {
    const slices = pool.slices.filter((slice) => keeps.has(slice));
    return slices.length === pool.slices.length ? pool : poolOf(slices, tallied);
  });
}
