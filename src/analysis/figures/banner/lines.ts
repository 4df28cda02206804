import { inTurns } from "../../../engine/turns.js";
import type { MeanEstimate } from "../../../stats/means.js";
import type { Slice } from "../../../survey/dataset.js";
import type { Expression } from "../../../survey/expression.js";
import type { Question } from "../../../survey/question.js";
import { slicesInScope } from "../../../survey/scope.js";
import type { Choice } from "../choice.js";
import { type Counts, countEach } from "../count.js";
import { expressionCells } from "../expression-figure.js";
import { mergedPlan } from "../merged-plan.js";
import { isWithheld } from "../minimum-base.js";
import { narrowedPlan, planOf } from "../plan.js";
import { NO_ONE, narrowing, poolOf } from "../pool.js";
import { usableSlices } from "../query.js";
import { across, type Banner } from "./banner.js";
import { forMeans, type Means, meanCells, meanLine } from "./means.js";
import { type Line, ShareLine, type Sums } from "./share-line.js";

export interface QuestionLines {
  question: Question;
  /** None where it was not asked in scope. */
  slices: Slice[];
  lines: { choice: Choice; line: ShareLine }[];
  mean?: Line<MeanEstimate>;
}

/** Every answer, net and mean of some questions, with one pass over the respondents for all columns of the same slices. */
export async function questionLines(
  banner: Banner,
  questions: readonly Question[],
  withMeans = true,
): Promise<QuestionLines[]> {
  const { survey, frame } = banner;
  const plan = { ...planOf(survey, frame, [], questions), ...(withMeans && forMeans(questions)) };
  if (!plan.tallied.length) return questions.map((question) => ({ question, slices: [], lines: [] }));
  const crossed = await across(banner, async (members, slices) => {
    const own = banner.tested ? narrowedPlan(plan, slices) : mergedPlan(narrowedPlan(plan, slices));
    const pooled = (counts: Counts): Sums & { means: Means } => ({
      weightIn: counts.weightIn,
      cells: questions.map((_, position) => counts.cellsAt(position)),
      means: withMeans ? meanCells(own, counts) : [],
    });
    return inTurns(await countEach(survey, own, frame, members), pooled, frame.signal);
  });
  return inTurns(
    plan.questions,
    ({ question, pool, rows }, position) => ({
      question,
      slices: pool.slices,
      lines: rows.map(({ choice }, row) => ({
        choice,
        line: new ShareLine(banner, crossed, position, row),
      })),
      mean: crossed.own[0]!.means[position] && meanLine(banner, crossed, position),
    }),
    frame.signal,
  );
}

/** The share of each column of whom an expression holds. No line where no slice in scope holds it. */
export async function expressionLine(banner: Banner, row: Expression): Promise<{ slices: Slice[]; line?: ShareLine }> {
  const { survey, frame } = banner;
  const slices = slicesInScope(survey.dataset, frame.scope, usableSlices(survey.dataset, frame, [row]));
  if (!slices.length) return { slices };
  const pool = poolOf(slices);
  const crossed = await across(banner, async (members, kept) => {
    const [cells, sizes] = await Promise.all([
      expressionCells(survey, row, members, narrowing(kept, slices)(pool), frame, slices),
      countEach(survey, { tallied: slices, questions: [] }, frame, members),
    ]);
    return cells.map((cell, at) => ({ weightIn: sizes[at]!.weightIn, cells: [[cell]], total: cell.total }));
  });
  // A row is an audience too, and its share would give away a size that is withheld.
  const own = crossed.own.map((sums, column) =>
    isWithheld(survey, crossed.everyone[column]!.total)
      ? { ...sums, cells: [[{ ...sums.cells[0]![0]!, base: NO_ONE }]] }
      : sums,
  );
  return { slices, line: new ShareLine(banner, { ...crossed, own }, 0, 0) };
}
