import type { Survey } from "../../engine/engine.js";
import { type MeanEstimate, meanInterval } from "../../stats/means.js";
import type { Interval } from "../../stats/wilson.js";
import { slicesAsking } from "../../survey/coverage.js";
import type { Slice } from "../../survey/dataset.js";
import { allOf, type Expression } from "../../survey/expression.js";
import { isScale, type Question } from "../../survey/question.js";
import { slicesInScope } from "../../survey/scope.js";
import { isWithheld } from "./minimum-base.js";
import { estimate, type MeanCell, pooledMoments } from "./moments.js";
import { poolOf } from "./pool.js";
import { type Query, usableSlices } from "./query.js";

/** The mean of a number's exact values or of a scale's scores. "Don't know" has neither. */
export interface Mean extends MeanEstimate {
  slices: Slice[];
  sample: number;
  interval: Interval | undefined;
  /** Everyone's mean, in the same slices. */
  baseline: number;
  /** The sums behind the audience's mean and everyone's, for tests. */
  cell: MeanCell;
  everyone: MeanCell;
}

export function hasMean(question: Question): boolean {
  return question.type === "number" || isScale(question);
}

/** Undefined for a question without numbers, and where nobody gave one, or too few for this caller. */
export async function meanOf(survey: Survey, question: Question, query: Query): Promise<Mean | undefined> {
  const { dataset, engine } = survey;
  if (!hasMean(question)) return undefined;
  const asking = slicesAsking(question, usableSlices(dataset, query, [query.audience]));
  const slices = slicesInScope(dataset, query.scope, asking);
  if (!slices.length) return undefined;
  const pool = poolOf(slices);
  const momentsOf = async (members: Expression | null): Promise<MeanCell> => {
    const selection = { audience: allOf(query.base, members), slices, signal: query.signal };
    const bySlice = await engine.moments(selection, question);
    return { pool, pooled: pooledMoments(pool, bySlice), bySlice };
  };
  const [cell, everyone] = await Promise.all([momentsOf(query.audience), momentsOf(null)]);
  const audience = cell.pooled;
  if (!audience.count || isWithheld(survey, audience)) return undefined;
  const own = estimate(audience);
  return {
    ...own,
    slices,
    sample: audience.count,
    interval: meanInterval(own),
    baseline: estimate(everyone.pooled).mean,
    cell,
    everyone,
  };
}
