import type { Survey } from "../../engine/engine.js";
import { slicesAsking } from "../../survey/coverage.js";
import type { Slice } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import { hasMean, type Mean, meanOf } from "../figures/mean.js";
import { reaches } from "../figures/minimum-base.js";
import { meanDifference } from "../figures/moments.js";
import { panelOf } from "../figures/panel.js";
import { frameOf, type Query } from "../figures/query.js";
import { compared } from "../insights/claims.js";
import { type Changes, changesAlong } from "./changes.js";
import type { TrendFrame } from "./frame.js";
import { type Course, courseOf } from "./series.js";

/** A mean by wave, tested. Its verdicts wait for the cut-off of the whole request. */
export interface FollowedMean extends Changes {
  judged(cutoff: number): Course<Mean>;
}

/** A scale that gains or loses a point has another mean, though nobody has changed their mind. */
function keepsItsPoints({ answers }: Question, slices: readonly Slice[]): boolean {
  return answers.every(
    ({ score, notOfferedIn = [] }) =>
      score === undefined || new Set(slices.map(({ id }) => notOfferedIn.includes(id))).size === 1,
  );
}

/** On the locations that all of its waves share. Undefined where no two waves have means that can be compared. */
export async function followMean(
  survey: Survey,
  question: Question,
  { waves, slices: usable }: TrendFrame,
  query: Pick<Query, "audience" | "signal">,
): Promise<FollowedMean | undefined> {
  const { dataset } = survey;
  const panel = panelOf(dataset, slicesAsking(question, usable));
  if (!hasMean(question) || !keepsItsPoints(question, panel.slices)) return undefined;
  const means = await Promise.all(
    waves.map(({ code }) => {
      const slices = panel.slices.filter(({ wave }) => wave === code);
      return meanOf(survey, question, { ...frameOf(dataset, slices), ...query });
    }),
  );
  const points = means.flatMap((mean, wave) =>
    mean?.interval && reaches(mean.effectiveBase, dataset.settings.minimumBase) ? wave : [],
  );
  const changes = changesAlong(points, (later, earlier) =>
    compared(meanDifference(means[later]!.cell, means[earlier]!.cell), later, earlier),
  );
  if (!changes) return undefined;
  const judged = (cutoff: number): Course<Mean> =>
    courseOf(
      {
        ...panel,
        question,
        waves,
        at: (wave) => ({ figure: means[wave]!, level: means[wave]!.mean, interval: means[wave]!.interval! }),
      },
      changes,
      cutoff,
    );
  return { ...changes, judged };
}
