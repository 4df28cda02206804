import type { Chance } from "../chance.js";
import type { Cases } from "./cases.js";
import { Centres, type Clustering, LANES } from "./centres.js";

/** Weighted k-means on the values that each case has: a missing one adds nothing to any distance, and nothing is imputed. */
export interface Fit extends Clustering {
  labels: Uint8Array;
  /** The weighted sum of squared distances from cases to their centres. */
  spread: number;
}

const MOST_ROUNDS = 30;
/** A round that takes less than this part off the spread is the last. */
const SETTLED = 2e-4;

/** Writes one case's squared distance from each centre. Four at a time, since this is where the time goes. */
export function measure(
  { variables, cells }: Cases,
  { k, distances }: Clustering,
  row: number,
  into: Float64Array,
): void {
  const end = (row + 1) * variables.length;
  for (let cluster = 0; cluster < k; cluster += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let at = row * variables.length; at < end; at++) {
      const from = cells[at]! * LANES + cluster;
      first += distances[from]!;
      second += distances[from + 1]!;
      third += distances[from + 2]!;
      fourth += distances[from + 3]!;
    }
    into[cluster] = first;
    into[cluster + 1] = second;
    into[cluster + 2] = third;
    into[cluster + 3] = fourth;
  }
}

export function assign(cases: Cases, clustering: Clustering): Fit {
  const { k, distances } = clustering;
  const labels = new Uint8Array(cases.weights.length);
  const sums = new Float64Array(LANES);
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

/** k-means++: each centre is a case, drawn in proportion to its weight and its squared distance from the earlier ones. */
function firstCentres(cases: Cases, k: number, chance: Chance): Clustering {
  const seeds = new Centres(cases);
  const odds = Array.from(cases.weights);
  const sums = new Float64Array(LANES);
  for (let cluster = 0; cluster < k; cluster++) {
    const chosen = chance.pick(odds);
    seeds.move(chosen, cluster);
    const alone = new Centres(cases).move(chosen, 0).clustering(1);
    for (let row = 0; row < odds.length && cluster < k - 1; row++) {
      measure(cases, alone, row, sums);
      odds[row] = Math.min(cluster ? odds[row]! : Number.POSITIVE_INFINITY, cases.weights[row]! * sums[0]!);
    }
  }
  return seeds.clustering(k);
}

/** Lloyd's algorithm, from one random start. */
export function kMeans(cases: Cases, k: number, chance: Chance): Fit {
  const centres = new Centres(cases);
  let fit = assign(cases, firstCentres(cases, k, chance));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { spread: before, labels } = fit;
    for (let row = 0; row < labels.length; row++) centres.move(row, labels[row]!);
    fit = assign(cases, centres.clustering(k));
    if (before - fit.spread <= SETTLED * before) break;
  }
  return fit;
}
