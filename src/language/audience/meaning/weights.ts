import type { Judge } from "./signs.js";

/** Written by bench/judge/fit.ts. */
export const JUDGE: Judge = {
  reading: {
    base: -24.11,
    meaning: 1.56,
    lead: 7.74,
    likeliest: 0.52,
    acceptedByWords: 1.2,
    wording: 3.62,
    answers: 9.13,
    verb: 4.08,
    subject: 1.17,
    time: 5.51,
    reportsView: 1.15,
    scattered: -0.79,
    bothAdverse: 0.35,
  },
  word: {
    base: 8.77,
    fitsQuestion: 2.55,
    fitsMatched: 2.52,
    fitsOtherAnswer: -4.79,
    shareOfClaim: -9.05,
    listed: 2.11,
    synonym: 1.16,
    slight: 1.28,
    addsNothing: -0.89,
    usedElsewhere: -1.59,
    last: -1.35,
    headNoun: 0.79,
  },
};
