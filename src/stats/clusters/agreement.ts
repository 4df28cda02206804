import type { Cases } from "./cases.js";
import { LANES } from "./centres.js";
import type { Fit } from "./k-means.js";
import { measure } from "./measure.js";

export function clusterWeights({ weights }: Cases, { k, labels }: Fit): number[] {
  const sums = new Array<number>(k).fill(0);
  for (const [row, label] of labels.entries()) sums[label]! += weights[row]!;
  return sums;
}

/** For each cluster, its weighted Jaccard similarity to the most similar cluster of another fit to the same cases. */
export function recovered(cases: Cases, fit: Fit, other: Fit): number[] {
  const both = new Float64Array(fit.k * other.k);
  for (const [row, weight] of cases.weights.entries()) both[fit.labels[row]! * other.k + other.labels[row]!]! += weight;
  const theirs = clusterWeights(cases, other);
  return clusterWeights(cases, fit).map((own, cluster) => {
    const shared = both.subarray(cluster * other.k, (cluster + 1) * other.k);
    return Math.max(...shared.map((weight, match) => weight && weight / (own + theirs[match]! - weight)));
  });
}

/** As a part of the way from a border to a centre. */
const BAND = 0.25;

/**
 * How crowded the most crowded border between two clusters is, beside the smaller one's centre. It is near 0 where a
 * gap lies between them, and near 1 or above where they were cut from one continuous cloud.
 */
export function borderCrowding(cases: Cases, fit: Fit): number {
  const { k, labels } = fit;
  const leads = Array.from({ length: k * k }, (): [lead: number, weight: number][] => []);
  const sums = measure(cases, fit);
  for (const [row, own] of labels.entries()) {
    for (let other = 0; other < k; other++)
      leads[own * k + other]!.push([sums[row * LANES + other]! - sums[row * LANES + own]!, cases.weights[row]!]);
  }
  const sides = leads.map((side) => {
    const weightOf = (some: typeof side): number => some.reduce((sum, [, weight]) => sum + weight, 0);
    const centre = side.reduce((sum, [lead, weight]) => sum + lead * weight, 0) / weightOf(side);
    const near = (place: number): number => weightOf(side.filter(([lead]) => Math.abs(lead / centre - place) < BAND));
    return { border: near(0), centre: near(1) };
  });
  const crowding = sides.map((side, at) => {
    const facing = sides[(at % k) * k + Math.floor(at / k)]!;
    return side === facing ? 0 : (side.border + facing.border) / Math.min(side.centre, facing.centre) || 0;
  });
  return Math.max(...crowding);
}
