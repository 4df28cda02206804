import type { Moments, QuestionTally, Sample, SliceSums, Survey } from "../../engine/engine.js";
import { inTurns } from "../../engine/turns.js";
import { allOf, type Expression, gaveAny } from "../../survey/expression.js";
import { oncePer } from "../../survey/once-per.js";
import { type Cell, cellOf } from "./cell.js";
import { isNet } from "./choice.js";
import type { Plan, PlannedQuestion } from "./plan.js";
import { pooledTotal } from "./pool.js";
import type { Frame } from "./query.js";

/** One audience's sums, in the order of the plan. */
export interface Counts {
  /** The whole audience, whatever it answered. */
  audience: SliceSums;
  cells: Cell[][];
  /** As the engine gave them, for the plan's questions and then its `also`. */
  tallies: QuestionTally[];
  /** For the plan's `numbers`. */
  numbers: Moments[];
}

export async function count(survey: Survey, plan: Plan, frame: Frame, members: Expression | null): Promise<Counts> {
  return (await countEach(survey, plan, frame, [members]))[0]!;
}

/** Several audiences, from one reading of the respondents. */
export async function countEach(
  survey: Survey,
  plan: Plan,
  { base, signal }: Frame,
  members: readonly (Expression | null)[],
): Promise<Counts[]> {
  const audiences = members.map((each) => allOf(base, each));
  const sample = { slices: plan.tallied, columns: plan.columns, signal };
  const questions = [...plan.questions.map(({ question }) => question), ...(plan.also ?? [])];
  const tallied = await survey.engine.tallyEach(sample, audiences, questions, plan.numbers);
  const counts: Counts[] = [];
  for (const [position, { audience, questions: tallies, numbers }] of tallied.entries()) {
    const pooled = audiences[position] ? cellsOf : baselineCells;
    const cells = await inTurns(plan.questions, (planned, at) => pooled(planned, tallies[at]!), signal);
    counts.push({ audience, cells, tallies, numbers });
  }
  await recountNets(survey, plan, sample, audiences, counts);
  return counts;
}

/** One person can tick several of a net's options, so its people are counted afresh. */
async function recountNets(
  { engine }: Survey,
  plan: Plan,
  sample: Sample,
  audiences: readonly (Expression | null)[],
  counts: readonly Counts[],
): Promise<void> {
  for (const [position, { question, rows }] of plan.questions.entries()) {
    if (question.type !== "multi" || !question.nets.length) continue;
    for (const [row, { choice, pool }] of rows.entries()) {
      if (!isNet(choice)) continue;
      const gave = audiences.map((audience) => allOf(audience, gaveAny(question, [choice.code])));
      for (const [at, { audience }] of (await engine.tallyEach(sample, gave, [])).entries()) {
        const cells = counts[at]!.cells[position]!;
        const { base, baseBySlice } = cells[row]!;
        cells[row] = cellOf(pool, { base: baseBySlice, count: audience.count, weight: audience.weight }, [0], base);
      }
    }
  }
}

function cellsOf({ pool, rows }: PlannedQuestion, sums: QuestionTally): Cell[] {
  const asked = pooledTotal(pool, sums.base);
  return rows.map((row) =>
    cellOf(row.pool, sums, row.answers, row.pool === pool ? asked : pooledTotal(row.pool, sums.base)),
  );
}

const lastPooled = oncePer((_sums: QuestionTally): { planned?: PlannedQuestion; cells?: Cell[] } => ({}));

/** The engine hands out everyone's sums again and again, so their pooling is kept for as long as they are. */
function baselineCells(planned: PlannedQuestion, sums: QuestionTally): Cell[] {
  const last = lastPooled(sums);
  if (last.planned !== planned) Object.assign(last, { planned, cells: cellsOf(planned, sums) });
  return [...last.cells!];
}
