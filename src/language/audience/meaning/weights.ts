import type { Weights } from "./signs.js";

/** Written by bench/judge/fit.ts. */
export const WEIGHTS: Weights = {
  base: -2.01,
  lead: 2.93,
  typedLead: 2.68,
  answerLead: 1.76,
  ownScore: 1.15,
  wordsScore: 1.93,
  otherScore: -2.31,
  byLikeness: -0.93,
  hasWords: 0.3,
  measured: 0.73,
  time: 0.69,
  takenFits: 0.43,
  bothFit: 0.33,
  contradicted: -0.04,
};
