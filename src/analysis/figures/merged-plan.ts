import { oncePer } from "../../survey/once-per.js";
import type { Plan } from "./plan.js";
import type { Pool } from "./pool.js";

/** For each tallied slice, a number that it shares with those that every pool takes alike, or leaves out. */
function columnsOf({ tallied, questions }: Plan): number[] {
  const pools = new Set<Pool>();
  for (const { pool, rows } of questions) {
    pools.add(pool);
    for (const row of rows) if (row.pool !== pool) pools.add(row.pool);
  }
  const treatments = tallied.map(() => "");
  for (const [pool, { positions, factors }] of [...pools].entries()) {
    for (const [at, position] of positions.entries()) treatments[position] += `${pool}:${factors[at]} `;
  }
  const numbers = new Map([...new Set(treatments)].map((treatment, column) => [treatment, column]));
  return treatments.map((treatment) => numbers.get(treatment)!);
}

/**
 * A plan for the same figures, in which the engine adds up the slices that pool alike. That is much quicker where they
 * are many, but the differences that come of it cannot be tested within slices.
 */
export const mergedPlan = oncePer((plan: Plan): Plan => {
  const columns = columnsOf(plan);
  const merge = oncePer((pool: Pool): Pool => {
    const factors = new Map([...pool.positions].map((position, at) => [columns[position]!, pool.factors[at]!]));
    const { slices, key } = pool;
    return { slices, key, positions: Int32Array.from(factors.keys()), factors: Float64Array.from(factors.values()) };
  });
  const questions = plan.questions.map(({ question, pool, rows }) => ({
    question,
    pool: merge(pool),
    rows: rows.map((row) => ({ choice: row.choice, pool: merge(row.pool), answers: row.answers })),
  }));
  return { ...plan, columns, questions };
});
