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

/** The words' own best reading stands, unless the judge finds it unlikely. */
function decided(readings: Reading[], cases: readonly Case[]): Reading[] {
  const [best] = readings.toSorted((a, b) => b.score - a.score);
  const own = cases.filter(({ reading, evidence }) => reading.question === best?.question && !evidence.words.length);
  const stands = best && best.score >= ACCEPTED && own.every(({ evidence }) => chanceOf(evidence) >= UNLIKELY);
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
