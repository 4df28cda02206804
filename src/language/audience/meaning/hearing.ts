import type { Entailer } from "../../models.js";
import { wordingOf } from "../questionnaire/answer-wording.js";
import type { Option } from "../questionnaire/options.js";
import type { Profile } from "../questionnaire/profile.js";
import type { Guess } from "./guesses.js";
import { premiseOf } from "./sentences.js";
import type { Heard } from "./signs.js";

/** Beyond these odds, the model is no more often right. */
export const MOST_ODDS = 4;

const oddsOf = (chance: number): number => Math.max(-MOST_ODDS, Math.min(MOST_ODDS, Math.log(chance / (1 - chance))));

/** The log of the odds that a statement holds of someone who gave an answer. */
export async function oddsOfAnswer(
  profile: Profile,
  { answer }: Option,
  statement: string,
  entailer: Entailer,
): Promise<number> {
  const premise = premiseOf(profile.text, wordingOf(profile.question, answer));
  return oddsOf((await entailer({ premise, statement })).includes);
}

export const supposing = (odds: number): Heard => ({ takenFits: odds, bothFit: odds, contradicted: -odds });

/** Asks the model about one witness after another, for as long as `worthwhile` finds the guess so. The worst one counts. */
export async function hear(
  { reading, statement, taken, left }: Guess,
  entailer: Entailer,
  worthwhile: (heard: Heard) => boolean,
): Promise<Heard> {
  const { profile, choice } = reading.match;
  const heard = supposing(MOST_ODDS);
  for (const [at, answer] of [...taken, ...left].entries()) {
    if (!worthwhile(heard)) break;
    const { includes, excludes } = await entailer({ premise: premiseOf(profile.text, answer), statement });
    const isTaken = at < taken.length;
    // Another answer of a list need only not fit, where the other end of a scale must rule someone out.
    const isLeft = profile.shape === "list" && !choice.not ? 1 - includes : excludes;
    heard.bothFit = Math.min(heard.bothFit, oddsOf(isTaken ? includes : isLeft));
    heard.contradicted = Math.max(heard.contradicted, oddsOf(isTaken ? excludes : includes));
    // Where no answer that is taken is a witness, those left speak for them.
    if (isTaken || !taken.length) heard.takenFits = heard.bothFit;
  }
  return heard;
}
