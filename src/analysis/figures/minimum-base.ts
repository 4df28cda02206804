import type { Survey } from "../../engine/engine.js";
import { effectiveBase } from "../../stats/kish.js";
import type { Total } from "./pool.js";

/** Under this effective base, a figure is marked "low base". */
export const LOW_BASE = 100;

/** Kish's formula on equal weights can land a hair under the count. */
const ROUNDING = 1e-9;

export function reaches(base: number, minimum: number): boolean {
  return base >= minimum - ROUNDING;
}

/** Whether some respondents' effective base falls short of a minimum. */
export function isUnder({ weight, weightSquared }: Total, minimum: number): boolean {
  return !reaches(effectiveBase(weight, weightSquared), minimum);
}

/** Whether a figure on this base is kept from the caller. Every figure in this folder passes through here. */
export function isWithheld({ dataset, forReader }: Survey, base: Total): boolean {
  return forReader === true && isUnder(base, dataset.settings.minimumBase);
}
