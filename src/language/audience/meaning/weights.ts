import type { Weights } from "./signs.js";

/** Written by bench/judge/fit.ts. */
export const WEIGHTS: Weights = {
  base: -1.34,
  lead: 1.78,
  typedLead: 4.51,
  answerLead: 2.75,
  ownScore: 0.39,
  wordsScore: 2.21,
  otherScore: -0.49,
  byLikeness: -0.86,
  measured: 0.55,
  takenFits: 0.43,
  bothFit: 0.29,
  contradicted: -0.14,
  otherFits: -2.56,
};
