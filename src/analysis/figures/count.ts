import type { QuestionTally, SliceSums, Survey } from "../../engine/engine.js";
import { inTurns } from "../../engine/turns.js";
import { allOf, type Expression, gaveAny } from "../../survey/expression.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { type Cell, cellOf } from "./cell.js";
import { isNet } from "./choice.js";
import type { Plan, PlannedQuestion } from "./plan.js";
import { pooledTotal } from "./pool.js";
import type { Frame } from "./query.js";

/** One audience's sums, in the order of the plan. */
export interface Counts {
  /** The whole audience by slice, whatever it answered. */
  audience: SliceSums;
  cells: Cell[][];
  /** As the engine gave them, for the plan's questions and then its `also`. */
  tallies: QuestionTally[];
}

export async function count(survey: Survey, plan: Plan, frame: Frame, members: Expression | null): Promise<Counts> {
  const audience = allOf(frame.base, members);
  const selection = { audience, slices: plan.tallied, signal: frame.signal, loan: frame.loan };
  const tally = await survey.engine.tally(selection, [
    ...plan.questions.map(({ question }) => question),
    ...(plan.also ?? []),
  ]);
  const pooled = audience ? cellsOf : baselineCells;
  const cells = await inTurns(plan.questions, (planned, at) => pooled(planned, tally.questions[at]!), frame.signal);
  // One person can tick several of a net's options, so its people are counted afresh.
  for (const [position, { question, rows }] of plan.questions.entries()) {
    if (question.type !== "multi" || !question.nets.length) continue;
    for (const [at, { choice, pool }] of rows.entries()) {
      if (!isNet(choice)) continue;
      const gave = allOf(audience, gaveAny(question, [choice.code]));
      const { count, weight } = (await survey.engine.tally({ ...selection, audience: gave }, [])).audience;
      const { base, baseBySlice } = cells[position]![at]!;
      cells[position]![at] = cellOf(pool, { base: baseBySlice, count, weight }, [0], base);
    }
  }
  return { audience: tally.audience, cells, tallies: tally.questions };
}

function cellsOf({ pool, rows }: PlannedQuestion, sums: QuestionTally): Cell[] {
  const asked = pooledTotal(pool, sums.base);
  return rows.map((row) =>
    cellOf(row.pool, sums, row.offsets, row.pool === pool ? asked : pooledTotal(row.pool, sums.base)),
  );
}

const lastPooled = oncePer((_sums: QuestionTally): { question?: Question; key?: string; cells?: Cell[] } => ({}));

/** The engine hands out everyone's sums again and again, so their pooling is kept for as long as they are. */
function baselineCells(planned: PlannedQuestion, sums: QuestionTally): Cell[] {
  const { question, pool, rows } = planned;
  const last = lastPooled(sums);
  if (last.question !== question || last.key !== pool.key || last.cells?.length !== rows.length) {
    Object.assign(last, { question, key: pool.key, cells: cellsOf(planned, sums) });
  }
  return [...last.cells!];
}
