import { inTurns } from "../../engine/turns.js";
import { type Chance, chanceFrom } from "../../stats/chance.js";
import { borderCrowding, clusterWeights, recovered } from "../../stats/clusters/agreement.js";
import { type Cases, halfOf, shuffled } from "../../stats/clusters/cases.js";
import { assign, type Fit, kMeans } from "../../stats/clusters/k-means.js";
import { efficiencyOf, sumOf } from "../../stats/weights.js";

/** The best segmentation into some number of segments, and the evidence on it. Shares run from 0 to 1. */
export interface Solution {
  fit: Fit;
  verdict: "stable" | "unstable" | "structureless" | "too_small";
  /** The share of the answers' variance that lies between the segments, and the same with the answers shuffled. */
  explained: { real: number; shuffled: number };
  /** How well the least stable segment is found again in random halves. Absent where it has failed already. */
  stability?: { real: number; shuffled?: number };
  /** Whether gaps lie between the segments. */
  distinct?: boolean;
}

export interface SolveOptions {
  /** The numbers of segments to choose among. */
  counts: readonly number[];
  seed: number;
  /** The least effective base of a segment. */
  minimumBase: number;
  signal?: AbortSignal;
}

/** Hennig's threshold for a stable cluster, on the mean Jaccard similarity. */
export const STABLE = 0.75;
/** Shuffled answers can be very stable too, when split on one question, so segments need only be about as stable. */
const AS_STABLE = 0.05;
const STARTS = { whole: 4, half: 3, shuffled: 2 };
const HALVES = { real: 8, shuffled: 4 };
const SMALLEST_SHARE = 0.03;
const CLEAR_BORDER = 0.6;

interface Run {
  chance: Chance;
  signal?: AbortSignal;
}

async function bestFit(cases: Cases, k: number, starts: number, { chance, signal }: Run): Promise<Fit> {
  const fits = await inTurns(Array.from({ length: starts }), () => kMeans(cases, k, chance), signal);
  return fits.reduce((best, fit) => (fit.spread < best.spread ? fit : best));
}

async function stabilityOf(cases: Cases, fit: Fit, halves: number, run: Run): Promise<number> {
  let sums = new Array<number>(fit.k).fill(0);
  for (let half = 0; half < halves; half++) {
    const again = assign(cases, await bestFit(halfOf(cases, run.chance), fit.k, STARTS.half, run));
    sums = recovered(cases, fit, again).map((similarity, cluster) => sums[cluster]! + similarity);
  }
  return Math.min(...sums) / halves;
}

/** Tibshirani's gap: how much tighter the segments are than those of structureless answers, on a log scale. */
function gapOf({ explained }: Solution): number {
  return Math.log((1 - explained.shuffled + 1e-9) / (1 - explained.real + 1e-9));
}

/** Chance alone opens a gap of about one over the root of the number of answers. */
function leastGap({ variables, weights }: Cases): number {
  return 0.01 + 3 / Math.sqrt(variables.length * weights.length * efficiencyOf(weights));
}

function hasSmallSegment(cases: Cases, fit: Fit, minimumBase: number): boolean {
  const weights = clusterWeights(cases, fit);
  const share = Math.min(...weights) / sumOf(weights);
  return share < SMALLEST_SHARE || share * cases.weights.length * efficiencyOf(cases.weights) < minimumBase;
}

/** The stable solution with the largest gap; failing that, the one that came nearest. */
export async function solve(cases: Cases, { counts, seed, minimumBase, signal }: SolveOptions): Promise<Solution> {
  const start = { chance: chanceFrom(seed), signal };
  const noise = shuffled(cases, start.chance);
  const [total, noiseTotal] = [await bestFit(cases, 1, 1, start), await bestFit(noise, 1, 1, start)];
  const tried: { solution: Solution; noiseFit: Fit; run: Run }[] = [];
  for (const k of counts) {
    // Each number has draws of its own, so that asking for the chosen one gives the same segments.
    const run = { chance: chanceFrom(seed ^ (k << 24)), signal };
    const [fit, noiseFit] = [await bestFit(cases, k, STARTS.whole, run), await bestFit(noise, k, STARTS.shuffled, run)];
    const explained = {
      real: 1 - fit.spread / total.spread || 0,
      shuffled: 1 - noiseFit.spread / noiseTotal.spread || 0,
    };
    const solution: Solution = { fit, explained, verdict: "unstable" };
    if (gapOf(solution) < leastGap(cases)) solution.verdict = "structureless";
    else if (hasSmallSegment(cases, fit, minimumBase)) solution.verdict = "too_small";
    tried.push({ solution, noiseFit, run });
  }
  tried.sort((a, b) => gapOf(b.solution) - gapOf(a.solution));
  const open = tried.filter(({ solution }) => solution.verdict === "unstable");
  for (const { solution, noiseFit, run } of open) {
    const real = await stabilityOf(cases, solution.fit, HALVES.real, run);
    solution.stability = {
      real,
      shuffled: real < STABLE ? undefined : await stabilityOf(noise, noiseFit, HALVES.shuffled, run),
    };
    if (real < STABLE || real < solution.stability.shuffled! - AS_STABLE) continue;
    return { ...solution, verdict: "stable", distinct: borderCrowding(cases, solution.fit) < CLEAR_BORDER };
  }
  open.sort((a, b) => b.solution.stability!.real - a.solution.stability!.real);
  return (open[0] ?? tried[0]!).solution;
}
