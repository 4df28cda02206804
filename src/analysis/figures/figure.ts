import type { Survey } from "../../engine/engine.js";
import { effectiveBase } from "../../stats/kish.js";
import { estimateGap, type GapEstimate, type ProportionTest, type Test } from "../../stats/proportions.js";
import { type Interval, wilson } from "../../stats/wilson.js";
import type { Slice } from "../../survey/dataset.js";
import { type Cell, contrastOf, testBySlice, testOverall } from "./cell.js";
import { isWithheld } from "./minimum-base.js";
import { hasStrata } from "./pool.js";

/** A difference between two shares or two means. */
export interface Testable {
  overall(): ProportionTest;
  withinSlices(): Test | undefined;
}

/** The tests of a difference between two shares. Each is worked out when it is asked for. */
export class Difference implements Testable {
  readonly #first: Cell;
  readonly #second: Cell;
  readonly #both: Cell | undefined;

  constructor(first: Cell, second: Cell, both?: Cell) {
    this.#first = first;
    this.#second = second;
    this.#both = both;
  }

  /** Its first side against that of another wave's, counted on the same locations in the same order. */
  since(earlier: Difference): Difference {
    return new Difference(this.#first, earlier.#first);
  }

  /** On the pooled figures, allowing for overlap. */
  overall(): ProportionTest {
    return testOverall(this.#first, this.#second, this.#both);
  }

  /** In shares from 0 to 1. Undefined where the two sides are the same people. */
  gap(): GapEstimate | undefined {
    return estimateGap(contrastOf(this.#first, this.#second, this.#both));
  }

  /** Undefined where there is one slice, or none that holds both sides. */
  withinSlices(): Test | undefined {
    if (!hasStrata(this.#first.pool)) return undefined;
    return testBySlice(this.#first, this.#second, this.#both);
  }
}

/** How many of some people gave an answer. Nothing is rounded, and percentages run from 0 to 100. */
export interface Share {
  sample: number;
  universe: number;
  percentage: number;
  baseSample: number;
  baseUniverse: number;
  effectiveBase: number;
}

/** An audience's share, beside that of everyone in the same slices. */
export interface Figure extends Share {
  slices: Slice[];
  baseline: Share;
  /** Undefined, like `datapointPercentage`, where nobody at all gave the answer. */
  index: number | undefined;
  datapointPercentage: number | undefined;
  /** The audience against everyone else. */
  difference: Difference;
}

/** Undefined where nobody is in the audience's base, or the figure is withheld. */
export function figureFrom(survey: Survey, audience: Cell, everyone: Cell): Figure | undefined {
  if (!audience.base.count || isWithheld(survey, audience.base)) return undefined;
  const baseline = shareFrom(everyone);
  // Named one by one, since a spread is slow and a profile makes thousands of these.
  const { sample, universe, percentage, baseSample, baseUniverse, effectiveBase } = shareFrom(audience);
  return {
    sample,
    universe,
    percentage,
    baseSample,
    baseUniverse,
    effectiveBase,
    slices: audience.pool.slices,
    baseline,
    index: everyone.count ? (100 * percentage) / baseline.percentage : undefined,
    datapointPercentage: everyone.count ? (100 * universe) / baseline.universe : undefined,
    difference: new Difference(audience, everyone, audience),
  };
}

function shareFrom({ count, weight, base }: Cell): Share {
  return {
    sample: count,
    universe: weight,
    percentage: count === base.count ? 100 : (100 * weight) / base.weight,
    baseSample: base.count,
    baseUniverse: base.weight,
    effectiveBase: effectiveBase(base.weight, base.weightSquared),
  };
}

/** The 95% interval of a percentage. */
export function intervalOf(share: Share): Interval {
  const { low, high } = wilson(share.percentage / 100, share.effectiveBase);
  return { low: 100 * low, high: 100 * high };
}
