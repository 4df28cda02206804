import type { Chance } from "../chance.js";
import type { Cases } from "./cases.js";
import { Centres, type Clustering, LANES } from "./centres.js";
import { measure } from "./measure.js";

/** Weighted k-means on the values that each case has: a missing one adds nothing to any distance, and nothing is imputed. */
export interface Fit extends Clustering {
  labels: Uint8Array;
  /** The weighted sum of squared distances from cases to their centres. */
  spread: number;
}

const MOST_ROUNDS = 30;
/** A round that takes less than this part off the spread is the last. */
const SETTLED = 2e-4;

export function assign(cases: Cases, clustering: Clustering): Fit {
  const { k, distances } = clustering;
  const labels = new Uint8Array(cases.weights.length);
  const sums = measure(cases, clustering);
  let spread = 0;
  for (let row = 0; row < labels.length; row++) {
    const first = row * LANES;
    let nearest = first;
    for (let at = first + 1; at < first + k; at++) if (sums[at]! < sums[nearest]!) nearest = at;
    labels[row] = nearest - first;
    spread += cases.weights[row]! * sums[nearest]!;
  }
  return { k, distances, labels, spread };
}

/** k-means++: each centre is a case, drawn in proportion to its weight and its squared distance from the earlier ones. */
function firstCentres(cases: Cases, k: number, chance: Chance): Clustering {
  const seeds = new Centres(cases);
  const odds = Array.from(cases.weights);
  for (let cluster = 0; cluster < k; cluster++) {
    const chosen = chance.pick(odds);
    seeds.move(chosen, cluster);
    if (cluster === k - 1) break;
    const sums = measure(cases, new Centres(cases).move(chosen, 0).clustering(1));
    for (let row = 0; row < odds.length; row++) {
      odds[row] = Math.min(cluster ? odds[row]! : Number.POSITIVE_INFINITY, cases.weights[row]! * sums[row * LANES]!);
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
