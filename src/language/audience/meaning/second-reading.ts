import type { Models } from "../../models.js";
import { searchIndexOf } from "../../search/search-index.js";
import { isMeaningful } from "../grounding/align.js";
import type { Claim } from "../grounding/claim.js";
import type { Context, Part, Reading } from "../part.js";
import { ACCEPTED } from "../scoring/score.js";
import { doubtsIn, SURE } from "./doubts.js";
import { type Hearing, hear, wasHeard } from "./hearing.js";
import { type Case, casesOf, chanceOf, verdictOn } from "./judge.js";
import { shortlistFor } from "./shortlist.js";

const UNLIKELY = 0.45;

/** What the model makes of the parts that have no sure reading. Nothing, without the model. */
export async function hearingsOf(parts: readonly Part[], { dataset }: Context, models: Models): Promise<Hearing[]> {
  const doubts = doubtsIn(parts);
  const embedder = doubts.length ? await models.embedder() : undefined;
  if (!embedder) return [];
  const index = await searchIndexOf(dataset, models);
  return Promise.all(
    doubts.map(async (doubt) => hear(doubt, await shortlistFor(doubt.tokens, dataset, index), dataset, embedder)),
  );
}

/** What the words alone accept stands, unless the judge finds all of it unlikely. */
function decided(readings: Reading[], cases: readonly Case[]): Reading[] {
  const isUnlikely = ({ question }: Reading): boolean =>
    cases.some(
      ({ reading, evidence }) =>
        reading.question === question && !evidence.words.length && chanceOf(evidence) < UNLIKELY,
    );
  const [best, ...others] = readings.filter(({ score }) => score >= ACCEPTED).sort((a, b) => b.score - a.score);
  const isLikely = (other: Reading): boolean =>
    cases.some(({ reading }) => reading.question === other.question) && !isUnlikely(other);
  const stands = best && (!isUnlikely(best) || others.some(isLikely));
  return stands ? readings : cases.map(verdictOn);
}

/** A context in which verdicts take the place of the doubtful readings of any claim that was heard. */
export function withHearings(context: Context, hearings: readonly Hearing[], decide = decided): Context {
  const review = (claim: Claim, readings: Reading[]): Reading[] => {
    const telling = claim.sought.filter((sought) => sought.needed || isMeaningful(sought));
    const hearing = hearings.find((known) => telling.every(({ term }) => wasHeard(term, known)));
    if (!hearing || readings.some(({ score }) => score >= SURE)) return readings;
    return decide(readings, casesOf(claim, hearing, context));
  };
  return { ...context, review };
}
