import type { Tally } from "../../src/engine/engine.js";
import type { Question } from "../../src/survey/question.js";
import type { Server } from "../serving/server.js";

/** For each question, over all slices: its base's count, Σw and Σw², and each answer's count and Σw. */
export type Totals = Map<Question, Record<"base" | "count" | "weight", Float64Array>>;

export function emptyTotals(questions: readonly Question[]): Totals {
  const zeros = ({ answers }: Question): Float64Array => new Float64Array(answers.length);
  return new Map(
    questions.map((question) => [
      question,
      { base: new Float64Array(3), count: zeros(question), weight: zeros(question) },
    ]),
  );
}

export function pooled(tally: Tally, questions: readonly Question[]): Totals {
  const totals = emptyTotals(questions);
  const slices = tally.audience.count.length;
  const sum = (cells: Float64Array, row = 0): number =>
    cells.subarray(row * slices, (row + 1) * slices).reduce((total, cell) => total + cell);
  for (const [position, { base, count, weight }] of tally.questions.entries()) {
    const total = totals.get(questions[position]!)!;
    total.base.set([sum(base.count), sum(base.weight), sum(base.weightSquared)]);
    total.count.set(total.count.map((_, answer) => sum(count, answer)));
    total.weight.set(total.weight.map((_, answer) => sum(weight, answer)));
  }
  return totals;
}

/** Sums may differ by the order of their terms. So small a difference leaves counts no room to. */
const TOLERANCE = 1e-10;

export function checkEqual(ours: Totals, theirs: Totals): void {
  for (const [question, total] of ours) {
    for (const part of ["base", "count", "weight"] as const) {
      const expected = theirs.get(question)![part];
      if (total[part].every((value, at) => Math.abs(value - expected[at]!) <= TOLERANCE * expected[at]!)) continue;
      throw new Error(`${question.code}: our ${part} is ${total[part]}, and DuckDB's is ${expected}`);
    }
  }
}

interface Explored {
  metadata: { attributes: { question: string; answer: string; net?: true; sample: number; base_sample: number }[] };
}

/** The counts behind a served insight are those of the totals. */
export async function checkInsight(server: Server, id: string, totals: Totals): Promise<void> {
  const { metadata } = await server.call<Explored>("explore_insight", { insight_id: id });
  for (const { question: label, answer, sample, base_sample } of metadata.attributes.filter(({ net }) => !net)) {
    const [question, { count, base }] = [...totals].find(([question]) => question.label === label)!;
    const expected = count[question.answers.findIndex(({ label }) => label === answer)];
    if (sample === expected && base_sample === base[0]) continue;
    throw new Error(`${label}, ${answer}: served ${sample} of ${base_sample}, and counted ${expected} of ${base[0]}`);
  }
}
