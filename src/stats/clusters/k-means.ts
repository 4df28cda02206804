import type { Chance } from "../chance.js";
import type { Cases } from "./cases.js";

/**
 * Weighted k-means on the values that each case has: a missing one adds nothing to any distance, and nothing is imputed.
 * Since values are discrete, the centres are kept as each cell's squared distance from each of them.
 */
export interface Clustering {
  k: number;
  /** At `cell * k + cluster`. */
  distances: Float64Array;
}

export interface Fit extends Clustering {
  labels: Uint8Array;
  /** The weighted sum of squared distances from cases to their centres. */
  spread: number;
}

const MOST_ROUNDS = 40;
/** A round that takes less than this part off the spread is the last. */
const SETTLED = 1e-4;
/** The weight, beside an average case, with which a centre is drawn towards everyone's: it may have no value of its own. */
const PRIOR = 0.01;

/** Writes one case's squared distance from each centre. */
export function measure(
  { variables, cells }: Cases,
  { k, distances }: Clustering,
  row: number,
  into: Float64Array,
): void {
  const end = (row + 1) * variables.length;
  for (let cluster = 0; cluster < k; cluster++) {
    let sum = 0;
    for (let at = row * variables.length; at < end; at++) sum += distances[cells[at]! * k + cluster]!;
    into[cluster] = sum;
  }
}

export function assign(cases: Cases, clustering: Clustering): Fit {
  const { k, distances } = clustering;
  const labels = new Uint8Array(cases.weights.length);
  const sums = new Float64Array(k);
  let spread = 0;
  for (let row = 0; row < labels.length; row++) {
    measure(cases, clustering, row, sums);
    let nearest = 0;
    for (let cluster = 1; cluster < k; cluster++) if (sums[cluster]! < sums[nearest]!) nearest = cluster;
    labels[row] = nearest;
    spread += cases.weights[row]! * sums[nearest]!;
  }
  return { k, distances, labels, spread };
}

/** Each cluster's weight in each cell. A label of `k` or more is in no cluster, but counts towards everyone's. */
function weighCells({ variables, firstCells, cells, weights }: Cases, labels: Uint8Array, k: number): Float64Array {
  const held = new Float64Array(firstCells.at(-1)! * (k + 1));
  const width = variables.length;
  for (let row = 0; row < labels.length; row++) {
    const cluster = Math.min(labels[row]!, k);
    for (let at = row * width; at < (row + 1) * width; at++) held[cells[at]! * (k + 1) + cluster]! += weights[row]!;
  }
  const everyone = (cell: number): number =>
    held.subarray(cell * (k + 1), (cell + 1) * (k + 1)).reduce((sum, weight) => sum + weight);
  const pulls = Float64Array.from(
    { length: firstCells.at(-1)! },
    (_, cell) => (PRIOR * everyone(cell)) / labels.length,
  );
  return held.map((weight, at) => weight + pulls[Math.floor(at / (k + 1))]!);
}

function centresOf(cases: Cases, labels: Uint8Array, k: number): Clustering {
  const held = weighCells(cases, labels, k);
  const distances = new Float64Array(cases.firstCells.at(-1)! * k);
  for (const [variable, places] of cases.variables.entries()) {
    const first = cases.firstCells[variable]!;
    for (let cluster = 0; cluster < k; cluster++) {
      for (let axis = 0; axis < places[0]!.length; axis++) {
        let [sum, total] = [0, 0];
        for (let value = 0; value < places.length; value++) {
          const weight = held[(first + value) * (k + 1) + cluster]!;
          sum += weight * places[value]![axis]!;
          total += weight;
        }
        const centre = total && sum / total;
        for (let value = 0; value < places.length; value++)
          distances[(first + value) * k + cluster]! += (places[value]![axis]! - centre) ** 2;
      }
    }
  }
  return { k, distances };
}

/** k-means++: each centre is a case, drawn in proportion to its weight and its squared distance from the earlier ones. */
function firstCentres(cases: Cases, k: number, chance: Chance): Clustering {
  const labels = new Uint8Array(cases.weights.length).fill(k);
  const odds = Array.from(cases.weights);
  const sum = new Float64Array(1);
  for (let cluster = 0; cluster < k; cluster++) {
    const chosen = chance.pick(odds);
    labels[chosen] = cluster;
    const alone = centresOf(
      cases,
      labels.map((_, row) => Number(row !== chosen)),
      1,
    );
    for (let row = 0; row < odds.length; row++) {
      measure(cases, alone, row, sum);
      odds[row] = Math.min(cluster ? odds[row]! : Number.POSITIVE_INFINITY, cases.weights[row]! * sum[0]!);
    }
  }
  return centresOf(cases, labels, k);
}

/** Lloyd's algorithm, from one random start. */
export function kMeans(cases: Cases, k: number, chance: Chance): Fit {
  let fit = assign(cases, firstCentres(cases, k, chance));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = fit.spread;
    fit = assign(cases, centresOf(cases, fit.labels, k));
    if (before - fit.spread <= SETTLED * before) break;
  }
  return fit;
}
