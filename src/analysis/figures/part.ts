import type { Part, Survey } from "../../engine/engine.js";

/** The survey as if only a random part of its respondents had been asked. Its universes are that part's too. */
export function partOf(survey: Survey, part: Part): Survey {
  const { engine } = survey;
  return {
    ...survey,
    engine: {
      tally: (selection, questions) => engine.tally({ ...selection, part }, questions),
      tallyEach: (sample, ...rest) => engine.tallyEach({ ...sample, part }, ...rest),
      moments: (selection, question) => engine.moments({ ...selection, part }, question),
      respondents: (selection, questions) => engine.respondents({ ...selection, part }, questions),
    },
  };
}
