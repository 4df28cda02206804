import { sumOf } from "../../stats/weights.js";
import type { Weighting } from "../../survey/dataset.js";
import { UserError } from "../../survey/errors.js";
import { locationNamed } from "../../survey/places.js";
import type { SlicePlan } from "../slices/plan-slices.js";

/** The people that each wave of a file stands for: in all, or by location name. */
export type Population = number | Record<string, number>;

/** Rescales the weights in place so that they sum to the population, in each wave. */
export function project(slices: readonly SlicePlan[], population: Population, weighting: Weighting): Weighting {
  if (typeof population === "number") projectWaves(slices, population, weighting);
  else projectLocations(slices, population);
  const source = weighting.source === undefined ? "equal weights" : weighting.source;
  return { kind: "projected", source: `${source}, projected to the population` };
}

function projectWaves(slices: readonly SlicePlan[], population: number, weighting: Weighting): void {
  for (const wave of new Set(slices.map((slice) => slice.wave.code))) {
    const together = slices.filter((slice) => slice.wave.code === wave);
    if (weighting.withinLocation && together.filter((slice) => slice.location.country).length > 1) {
      throw new UserError(
        "one population cannot be shared among countries that count by their sample size; give each its own under `population` in a study file",
      );
    }
    scaleTo(together, population);
  }
}

function projectLocations(slices: readonly SlicePlan[], population: Record<string, number>): void {
  const byCode = new Map(Object.entries(population).map(([name, people]) => [locationNamed(name).code, people]));
  for (const slice of slices) {
    const people = byCode.get(slice.location.code);
    if (people === undefined) throw new UserError(`\`population\` gives no figure for ${slice.location.name}`);
    scaleTo([slice], people);
  }
}

function scaleTo(slices: readonly SlicePlan[], people: number): void {
  const respondents = sumOf(slices.map(({ rows }) => rows.length));
  if (!(Number.isFinite(people) && people >= respondents)) {
    throw new UserError(`a population of ${people} cannot hold ${respondents} respondents; give it in people`);
  }
  const factor = people / sumOf(slices.map(({ weights }) => sumOf(weights)));
  for (const { weights } of slices) for (let row = 0; row < weights.length; row++) weights[row]! *= factor;
}
