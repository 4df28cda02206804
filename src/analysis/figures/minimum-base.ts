import type { Survey } from "../../engine/engine.js";
import { effectiveBase } from "../../stats/kish.js";
import type { Total } from "./pool.js";

/** Kish's formula on equal weights can land a hair under the count. */
const ROUNDING = 1e-9;

export function reaches(base: number, minimum: number): boolean {
  return base >= minimum - ROUNDING;
}

/** Whether a figure on this base is kept from the caller. Every figure in this folder passes through here. */
export function isWithheld({ dataset, forReader }: Survey, base: Total): boolean {
  return forReader === true && !reaches(effectiveBase(base.weight, base.weightSquared), dataset.settings.minimumBase);
}
