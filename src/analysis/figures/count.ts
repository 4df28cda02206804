import type { QuestionTally, SliceSums, Survey } from "../../engine/engine.js";
import type { Slice } from "../../survey/dataset.js";
import { allOf, type Expression, gaveAny } from "../../survey/expression.js";
import { oncePer } from "../../survey/once-per.js";
import type { Answer, Net, Question } from "../../survey/question.js";
import type { Cell } from "./cell.js";
import { type Pool, pooledCount, pooledTotal, pooledWeight, poolOf, poolsOf, type Total } from "./pool.js";
import { type Frame, usableSlices } from "./query.js";

/** What a row of a question's table is about. */
export type Choice = Answer | Net;

export function isNet(choice: Choice): choice is Net {
  return "answers" in choice;
}

interface PlannedRow {
  choice: Choice;
  pool: Pool;
  /** Where its answers start in the question's tally. */
  offsets: number[];
}

/** What to count, and how to pool it. It is the same for every audience, so that their figures line up. */
export interface Plan {
  tallied: Slice[];
  questions: { question: Question; pool: Pool; rows: PlannedRow[] }[];
}

/** One audience's sums, in the order of the plan. */
export interface Counts {
  /** The whole audience by slice, whatever it answered. */
  audience: SliceSums;
  cells: Cell[][];
}

/** A question's answers and nets, each with the positions of its answers and the slices that offered none of them. */
const choicesOf = oncePer((question: Question) => {
  const { answers, nets } = question;
  const positionsOf = (net: Net): number[] => answers.flatMap(({ code }, at) => (net.answers.includes(code) ? at : []));
  return [...answers, ...nets].flatMap((choice, position) => {
    const positions = isNet(choice) ? positionsOf(choice) : [position];
    const gaps = positions.map((at) => answers[at]!.notOfferedIn ?? []);
    const notOfferedIn = new Set(gaps[0]?.filter((id) => gaps.every((ids) => ids.includes(id))));
    return positions.length ? { choice, positions, notOfferedIn } : [];
  });
});

export function planOf(
  { dataset }: Survey,
  frame: Frame,
  audiences: readonly (Expression | null)[],
  questions: readonly Question[],
): Plan {
  const { tallied, pools } = poolsOf(dataset, frame.scope, usableSlices(dataset, frame, audiences), questions);
  const planned = questions.map((question, position) => {
    const asked = pools[position]!;
    const rows: PlannedRow[] = [];
    for (const { choice, positions, notOfferedIn } of choicesOf(question)) {
      const offered = notOfferedIn.size ? asked.slices.filter(({ id }) => !notOfferedIn.has(id)) : asked.slices;
      const pool = offered.length === asked.slices.length ? asked : poolOf(offered, tallied);
      if (offered.length) rows.push({ choice, pool, offsets: positions.map((at) => at * tallied.length) });
    }
    return { question, pool: asked, rows };
  });
  return { tallied, questions: planned };
}

export async function count(survey: Survey, plan: Plan, frame: Frame, members: Expression | null): Promise<Counts> {
  const audience = allOf(frame.base, members);
  const selection = { audience, slices: plan.tallied, signal: frame.signal };
  const tally = await survey.engine.tally(
    selection,
    plan.questions.map(({ question }) => question),
  );
  const cells: Cell[][] = [];
  for (const [position, { question, pool, rows }] of plan.questions.entries()) {
    const sums = tally.questions[position]!;
    const asked = pooledTotal(pool, sums.base);
    const ofQuestion: Cell[] = [];
    for (const row of rows) {
      const base = row.pool === pool ? asked : pooledTotal(row.pool, sums.base);
      if (question.type === "multi" && row.offsets.length > 1) {
        // One person can tick several of a net's options, so its people are counted afresh.
        const gave = allOf(audience, gaveAny(question, [row.choice.code]));
        const { count, weight } = (await survey.engine.tally({ ...selection, audience: gave }, [])).audience;
        ofQuestion.push(cellOf(row.pool, { base: sums.base, count, weight }, [0], base));
      } else ofQuestion.push(cellOf(row.pool, sums, row.offsets, base));
    }
    cells.push(ofQuestion);
  }
  return { audience: tally.audience, cells };
}

export function cellOf(pool: Pool, sums: QuestionTally, offsets: readonly number[], base: Total): Cell {
  let count = 0;
  let weight = 0;
  for (const offset of offsets) {
    count += pooledCount(pool, sums.count, offset);
    weight += pooledWeight(pool, sums.weight, offset);
  }
  return { pool, count, weight, base, baseBySlice: sums.base, weightBySlice: sums.weight, offsets };
}
