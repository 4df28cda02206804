import { inTurns } from "../../../engine/turns.js";
import type { MeanEstimate } from "../../../stats/means.js";
import { allOf } from "../../../survey/expression.js";
import type { Question } from "../../../survey/question.js";
import { hasMean } from "../mean.js";
import { isWithheld } from "../minimum-base.js";
import { estimate, type MeanCell, meanDifference, momentsOf, pooledMoments } from "../moments.js";
import { narrowing, poolsOf } from "../pool.js";
import { usableSlices } from "../query.js";
import { across, type Banner, type Crossed, comparable } from "./banner.js";
import type { Line } from "./line.js";

function lineOf(banner: Banner, { own, everyone, both }: Crossed<MeanCell[]>, position: number): Line<MeanEstimate> {
  const cells = own.map((column) => column[position]!);
  const bases = cells.map(({ pooled }) => (pooled.count && !isWithheld(banner.survey, pooled) ? pooled : undefined));
  return {
    base: (column) => bases[column],
    figures: () => bases.map((moments) => moments && estimate(moments)),
    between(pair) {
      const [first, second] = [cells[pair[0]]!, cells[pair[1]]!];
      if (!comparable(banner, pair, first.pool, second.pool)) return undefined;
      return meanDifference(first, second, both(pair[0], pair[1])?.[position]);
    },
    againstRest(column) {
      const [cell, all] = [cells[column]!, everyone[column]![position]!];
      return cell.pool.key === all.pool.key ? meanDifference(cell, all, cell) : undefined;
    },
  };
}

/** The means of those questions that have one. */
export async function meanLines(
  banner: Banner,
  given: readonly Question[],
): Promise<Map<Question, Line<MeanEstimate>>> {
  const { survey, frame } = banner;
  const { dataset, engine } = survey;
  const questions = given.filter(hasMean);
  const { tallied, pools } = poolsOf(dataset, frame.scope, usableSlices(dataset, frame, []), questions);
  if (!tallied.length) return new Map();
  const crossed = await across(banner, async (members, slices) => {
    const narrow = narrowing(slices, tallied);
    const selection = { audience: allOf(frame.base, members), slices: tallied, signal: frame.signal };
    return (await momentsOf(engine, selection, questions)).map((bySlice, position) => {
      const pool = narrow(pools[position]!);
      return { pool, pooled: pooledMoments(pool, bySlice), bySlice };
    });
  });
  return new Map(await inTurns(questions, (question, at) => [question, lineOf(banner, crossed, at)], frame.signal));
}
