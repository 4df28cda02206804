import type { Weights } from "./signs.js";

/** Written by bench/judge/fit.ts, but for `objections`, which is set stricter than a fit makes it. */
export const WEIGHTS: Weights = {
  base: -1.41,
  lead: 1.83,
  typedLead: 4.51,
  answerLead: 2.69,
  ownScore: 0.32,
  wordsScore: 2.28,
  otherScore: -0.33,
  byLikeness: -0.83,
  measured: 0.52,
  objections: -1,
  takenFits: 0.45,
  bothFit: 0.27,
  contradicted: -0.16,
  otherFits: -2.73,
};
