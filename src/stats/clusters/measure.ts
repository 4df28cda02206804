import { oncePer } from "../../survey/once-per.js";
import type { Cases } from "./cases.js";
import { type Clustering, LANES } from "./centres.js";

/** Neighbouring variables are looked up together while their values have no more combinations than this. */
const MOST_COMBINATIONS = 256;

interface Bundled {
  /** Each bundle's variables, and where its combinations begin in a table of distances. */
  bundles: { variables: number[]; start: number }[];
  tableLength: number;
  /** At `case * bundles + bundle`: the place of the case's combination in that table. */
  places: Int32Array;
  measured: Float64Array;
}

/** A variable's digit in a combination is 0 for missing, and then its values in order. */
const bundled = oncePer(({ variables, firstCells, cells, weights }: Cases): Bundled => {
  const bundles: Bundled["bundles"] = [];
  const steps: number[] = [];
  let [start, size] = [0, 0];
  for (const [variable, { length }] of variables.entries()) {
    if (!size || size * (length + 1) > MOST_COMBINATIONS) {
      [start, size] = [start + size * LANES, 1];
      bundles.push({ variables: [], start });
    }
    bundles.at(-1)!.variables.push(variable);
    steps.push(size * LANES);
    size *= length + 1;
  }
  const places = new Int32Array(weights.length * bundles.length);
  for (let row = 0, at = 0; row < weights.length; row++) {
    for (const bundle of bundles) {
      let place = bundle.start;
      for (const variable of bundle.variables) {
        const cell = cells[row * variables.length + variable]!;
        if (cell) place += steps[variable]! * (cell - firstCells[variable]! + 1);
      }
      places[at++] = place;
    }
  }
  return { bundles, tableLength: start + size * LANES, places, measured: new Float64Array(weights.length * LANES) };
});

/** Each combination's squared distance from each centre. */
function tableOf(cases: Cases, { k, distances }: Clustering): Float64Array {
  const { bundles, tableLength } = bundled(cases);
  const table = new Float64Array(tableLength);
  for (const { variables, start } of bundles) {
    let to = start + LANES;
    for (const variable of variables) {
      const end = to;
      for (let cell = cases.firstCells[variable]!; cell < cases.firstCells[variable + 1]!; cell++) {
        for (let from = start; from < end; from += LANES, to += LANES) {
          for (let lane = 0; lane < k; lane++) table[to + lane] = table[from + lane]! + distances[cell * LANES + lane]!;
        }
      }
    }
  }
  return table;
}

/**
 * Every case's squared distance from each centre, at `case * LANES + cluster`, until the cases are next measured.
 * Clustering spends its time here.
 */
export function measure(cases: Cases, clustering: Clustering): Float64Array {
  const { bundles, places, measured: into } = bundled(cases);
  const table = tableOf(cases, clustering);
  for (let row = 0; row < cases.weights.length; row++) {
    const end = (row + 1) * bundles.length;
    for (let cluster = 0; cluster < clustering.k; cluster += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let at = row * bundles.length; at < end; at++) {
        const from = places[at]! + cluster;
        first += table[from]!;
        second += table[from + 1]!;
        third += table[from + 2]!;
        fourth += table[from + 3]!;
      }
      const to = row * LANES + cluster;
      into[to] = first;
      into[to + 1] = second;
      into[to + 2] = third;
      into[to + 3] = fourth;
    }
  }
  return into;
}
