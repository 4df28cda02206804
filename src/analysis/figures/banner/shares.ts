import { inTurns } from "../../../engine/turns.js";
import type { Slice } from "../../../survey/dataset.js";
import type { Expression } from "../../../survey/expression.js";
import { oncePer } from "../../../survey/once-per.js";
import type { Question } from "../../../survey/question.js";
import { slicesInScope } from "../../../survey/scope.js";
import type { Cell } from "../cell.js";
import type { Choice } from "../choice.js";
import { type Counts, count } from "../count.js";
import { expressionCell } from "../expression-figure.js";
import { Difference, type Figure, figureFrom, type Testable } from "../figure.js";
import { isWithheld } from "../minimum-base.js";
import { narrowedPlan, planOf } from "../plan.js";
import { narrowing, pooledWeight, poolOf } from "../pool.js";
import { usableSlices } from "../query.js";
import { across, type Banner, type Crossed, comparable, type Pair } from "./banner.js";

/** One row of figures across a banner. */
export interface Line<Value = Figure> {
  /** Undefined where a column has nobody in the base, or too few for this caller. */
  figures: (Value | undefined)[];
  /** For a pair that the banner was told of. Undefined where the two cannot be compared. */
  between(pair: Pair): Testable | undefined;
  /** A column against everyone else. */
  againstRest(column: number): Testable | undefined;
}

export interface ShareLine extends Line {
  /** The percentage of the whole column, counting those who are not in the base. */
  ofWhole(column: number): number | undefined;
}

export interface QuestionLines {
  question: Question;
  /** None where it was not asked in scope. */
  slices: Slice[];
  lines: { choice: Choice; line: ShareLine }[];
}

function lineOf<Sums extends Pick<Counts, "audience">>(
  banner: Banner,
  { own, everyone, both }: Crossed<Sums>,
  cellIn: (sums: Sums) => Cell,
): ShareLine {
  const cells = own.map(cellIn);
  const isPeriod = (column: number): boolean => cells[column]!.pool.key !== cellIn(everyone[column]!).pool.key;
  const figures = cells.map((cell, column) => {
    const figure = figureFrom(banner.survey, cell, cellIn(everyone[column]!));
    // A wave's universe is no part of the average over waves.
    return figure && isPeriod(column) ? { ...figure, datapointPercentage: undefined } : figure;
  });
  return {
    figures,
    between(pair) {
      const [first, second] = [cells[pair[0]]!, cells[pair[1]]!];
      if (!comparable(banner, pair, first.pool, second.pool)) return undefined;
      const shared = both(pair[0], pair[1]);
      return new Difference(first, second, shared && cellIn(shared));
    },
    againstRest: (column) => (isPeriod(column) ? undefined : figures[column]?.difference),
    ofWhole(column) {
      const { pool, weight } = cells[column]!;
      return figures[column] && (100 * weight) / pooledWeight(pool, own[column]!.audience.weight);
    },
  };
}

/** Every answer and net of some questions, with one pass over the respondents for each column. */
export async function questionLines(banner: Banner, questions: readonly Question[]): Promise<QuestionLines[]> {
  const { survey, frame } = banner;
  const plan = planOf(survey, frame, [], questions);
  if (!plan.tallied.length) return questions.map((question) => ({ question, slices: [], lines: [] }));
  const planFor = oncePer((slices: Slice[]) => narrowedPlan(plan, slices));
  const crossed = await across(banner, (members, slices) => count(survey, planFor(slices), frame, members));
  return inTurns(
    plan.questions,
    ({ question, pool, rows }, position) => ({
      question,
      slices: pool.slices,
      lines: rows.map(({ choice }, row) => ({
        choice,
        line: lineOf(banner, crossed, ({ cells }) => cells[position]![row]!),
      })),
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
  const crossed = await across(banner, async (members, kept) => ({
    audience: (await count(survey, { tallied: slices, questions: [] }, frame, members)).audience,
    cell: await expressionCell(survey, row, members, narrowing(kept, slices)(pool), frame, slices),
  }));
  const line = lineOf(banner, crossed, ({ cell }) => cell);
  // A row is an audience too, and its share would give away a size that is withheld.
  const figures = line.figures.map((figure, at) =>
    isWithheld(survey, crossed.everyone[at]!.cell.total) ? undefined : figure,
  );
  return { slices, line: { ...line, figures, ofWhole: (column) => figures[column] && line.ofWhole(column) } };
}
