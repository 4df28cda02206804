import type { Judge } from "./signs.js";

/** Written by bench/judge/fit.ts. */
export const JUDGE: Judge = {
  reading: {
    base: -32.82,
    meaning: 3.59,
    lead: 7.01,
    likeliest: -0.14,
    acceptedByWords: 0.65,
    wording: 4.65,
    answers: 6.84,
    verb: 6.69,
    subject: 6.62,
    time: 7.82,
    reportsView: 1.12,
    scattered: 0.22,
    bothAdverse: 1.76,
  },
  word: {
    base: 8.45,
    fitsQuestion: 2.21,
    fitsMatched: 2.6,
    fitsOtherAnswer: -2.13,
    shareOfClaim: -5.73,
    listed: 0.75,
    synonym: -1.39,
    slight: 0.9,
    addsNothing: -1.89,
    usedElsewhere: -2.61,
    last: -0.97,
    headNoun: 0.38,
  },
};
