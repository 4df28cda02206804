import { LRUCache } from "lru-cache";
import type { Survey } from "../../engine/engine.js";
import type { Dataset, Slice } from "../../survey/dataset.js";
import type { Expression } from "../../survey/expression.js";
import { oncePer } from "../../survey/once-per.js";
import type { Net, Question } from "../../survey/question.js";
import { type Choice, isNet } from "./choice.js";
import { narrowing, type Pool, poolOf, poolsOf } from "./pool.js";
import { type Frame, usableSlices } from "./query.js";

interface PlannedRow {
  choice: Choice;
  pool: Pool;
  /** By position in the question. */
  answers: number[];
}

export interface PlannedQuestion {
  question: Question;
  pool: Pool;
  rows: PlannedRow[];
}

/** What to count, and how to pool it. It is the same for every audience, so that their figures line up. */
export interface Plan {
  tallied: Slice[];
  questions: PlannedQuestion[];
  /** Tallied in the same pass, after them, and not pooled. */
  also?: Question[];
  /** Those whose moments are taken in the same pass. */
  numbers?: Question[];
  /** For each tallied slice, the column that it is added to. By default each has its own. */
  columns?: number[];
}

/** A question's answers and nets, each with the positions of its answers and the slices that offered none of them. */
export const choicesOf = oncePer((question: Question) => {
  const { answers, nets } = question;
  const positionsOf = (net: Net): number[] => answers.flatMap(({ code }, at) => (net.answers.includes(code) ? at : []));
  return [...answers, ...nets].flatMap((choice, position) => {
    const positions = isNet(choice) ? positionsOf(choice) : [position];
    const gaps = positions.map((at) => answers[at]!.notOfferedIn ?? []);
    const notOfferedIn = new Set(gaps[0]?.filter((id) => gaps.every((ids) => ids.includes(id))));
    return positions.length ? { choice, positions, notOfferedIn } : [];
  });
});

/** In rows: a few whole questionnaires. */
const REMEMBERED_ROWS = 50_000;

const memoryOf = oncePer((_: Dataset) => {
  let seen = 0;
  const sizeCalculation = (plan: Plan): number =>
    plan.questions.reduce((size, { rows }) => size + rows.length, 1 + plan.tallied.length);
  return {
    numberOf: oncePer((_: Question) => seen++),
    plans: new LRUCache<string, Plan>({ maxSize: REMEMBERED_ROWS, sizeCalculation }),
  };
});

/** Audiences that the same slices hold get the same plan, and with it what has been worked out for everyone. */
export function planOf(
  { dataset }: Survey,
  frame: Frame,
  audiences: readonly (Expression | null)[],
  questions: readonly Question[],
): Plan {
  const { scope } = frame;
  const usable = usableSlices(dataset, frame, audiences);
  const { numberOf, plans } = memoryOf(dataset);
  const key = JSON.stringify([scope.locations, scope.waves, usable.map(({ id }) => id), questions.map(numberOf)]);
  const plan = plans.get(key) ?? newPlan(questions, poolsOf(dataset, scope, usable, questions));
  plans.set(key, plan);
  return plan;
}

function newPlan(questions: readonly Question[], { tallied, pools }: ReturnType<typeof poolsOf>): Plan {
  const planned = questions.map((question, position) => {
    const asked = pools[position]!;
    const rows: PlannedRow[] = [];
    for (const { choice, positions, notOfferedIn } of choicesOf(question)) {
      const offered = notOfferedIn.size ? asked.slices.filter(({ id }) => !notOfferedIn.has(id)) : asked.slices;
      const pool = offered.length === asked.slices.length ? asked : poolOf(offered, tallied);
      if (offered.length) rows.push({ choice, pool, answers: positions });
    }
    return { question, pool: asked, rows };
  });
  return { tallied, questions: planned };
}

/** The same rows, pooled over some of the slices only. */
export function narrowedPlan(plan: Plan, kept: readonly Slice[]): Plan {
  const narrow = narrowing(kept, plan.tallied);
  const narrowed = (planned: PlannedQuestion): PlannedQuestion => {
    const pool = narrow(planned.pool);
    if (pool === planned.pool) return planned;
    return { ...planned, pool, rows: planned.rows.map((row) => ({ ...row, pool: narrow(row.pool) })) };
  };
  return { ...plan, questions: plan.questions.map(narrowed) };
}
