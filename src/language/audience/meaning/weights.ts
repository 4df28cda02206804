import type { Weights } from "./signs.js";

/** Written by bench/judge/fit.ts. */
export const WEIGHTS: Weights = {
  base: -1.36,
  lead: 1.85,
  typedLead: 4.22,
  answerLead: 2.52,
  ownScore: 0.2,
  wordsScore: 2.24,
  otherScore: 0.02,
  byLikeness: -0.82,
  measured: 0.61,
  takenFits: 0.44,
  bothFit: 0.27,
  contradicted: -0.15,
  otherFits: -3.05,
};
