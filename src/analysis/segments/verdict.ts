import { percent } from "../wording/numbers.js";
import { type Solution, STABLE } from "./solve.js";

/** What a solution's evidence comes to, in words. */
export function verdictOn({ fit: { k }, verdict, explained, stability, distinct }: Solution): string {
  const variance = `${percent(100 * explained.real)} of the variation in answers, against ${percent(100 * explained.shuffled)} if they are shuffled`;
  if (verdict === "structureless")
    return `There are no stable segments: the best ${k} account for ${variance}, which is too little above chance.`;
  if (verdict === "too_small")
    return `There are no stable segments large enough to report on: one of the best ${k} is too small.`;
  const against =
    stability!.shuffled === undefined ? "" : `, against ${stability!.shuffled.toFixed(2)} for shuffled answers`;
  const measured = `${stability!.real.toFixed(2)} out of 1${against}; ${STABLE} is needed`;
  if (verdict === "unstable") {
    return `There are no stable segments: random halves of the sample give different ones (at best, with ${k}, a stability of ${measured}).`;
  }
  const shape = distinct
    ? "Few people lie between them."
    : "They shade into one another, so they are a repeatable way to divide people, not natural groups.";
  return `Their stability in random halves of the sample is ${measured}. They account for ${variance}. ${shape}`;
}
