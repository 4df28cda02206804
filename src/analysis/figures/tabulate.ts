import type { Survey } from "../../engine/engine.js";
import { inTurns } from "../../engine/turns.js";
import { slicesReached } from "../../survey/coverage.js";
import type { Slice } from "../../survey/dataset.js";
import { allOf, type Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import { type Counts, countEach } from "./count.js";
import { hasAnyone } from "./has-anyone.js";
import { mergedPlan } from "./merged-plan.js";
import { inOwnWaves } from "./periods.js";
import { narrowedPlan, type Plan, planOf } from "./plan.js";
import type { Frame } from "./query.js";
import { type Row, rowsAt } from "./row.js";

export interface QuestionTable {
  question: Question;
  /** None where the question was not asked in scope. */
  slices: Slice[];
  /** Its answers, then its nets; without those that no slice in scope offered. */
  rows: Row[];
}

export interface TableRequest extends Frame {
  /** Side by side, on the slices that hold them all. `null` is everyone. */
  audiences: readonly (Expression | null)[];
  /** Also counts the overlap of each two audiences, so that they can be tested against each other. */
  pairs?: boolean;
  /** Quicker, where no difference is to be tested within slices. */
  merged?: boolean;
}

/** Every answer and net of some questions, for some audiences. Each question has its own default waves. */
export async function tabulate(
  survey: Survey,
  questions: readonly Question[],
  request: TableRequest,
): Promise<QuestionTable[]> {
  const tableAt = await countTables(survey, questions, request);
  return inTurns(questions, (_, position) => tableAt(position), request.signal);
}

/** The same, for a caller that need not keep every table: it gives the means to make one, by its question's position. */
export async function countTables(
  survey: Survey,
  questions: readonly Question[],
  request: TableRequest,
): Promise<(position: number) => QuestionTable> {
  const plan = planOf(survey, request, request.audiences, questions);
  if (!plan.tallied.length) return (position) => ({ question: questions[position]!, slices: [], rows: [] });
  const pairs = request.pairs ? await overlapping(survey, plan.tallied, request) : [];
  const shared = pairs.map(([first, second]) => allOf(request.audiences[first], request.audiences[second]));
  const [counts, periods] = await Promise.all([
    countEach(survey, asRequested(plan, request), request, [null, ...request.audiences, ...shared]),
    Promise.all(request.audiences.map((audience) => countPeriod(survey, plan, request, audience))),
  ]);
  const [everyone, ...audiences] = counts.splice(0, 1 + request.audiences.length) as [Counts, ...Counts[]];
  const overlaps = request.pairs ? audiences.map((): Counts[] => []) : undefined;
  for (const [at, [earlier, later]] of pairs.entries()) overlaps![later]![earlier] = counts[at]!;
  const counted = { survey, audiences, periods, everyone, overlaps };
  return (position) => {
    const { question, pool, rows } = plan.questions[position]!;
    return { question, slices: pool.slices, rows: rowsAt(counted, position, rows) };
  };
}

function asRequested(plan: Plan, { merged }: TableRequest): Plan {
  return merged ? mergedPlan(plan) : plan;
}

async function countPeriod(
  survey: Survey,
  plan: Plan,
  request: TableRequest,
  audience: Expression | null,
): Promise<Counts | undefined> {
  const own = inOwnWaves(survey.dataset, audience, plan.tallied);
  if (own.length === plan.tallied.length) return undefined;
  return (await countEach(survey, asRequested(narrowedPlan(plan, own), request), request, [audience]))[0];
}

/** The pairs of audiences that have people in common, by position, the earlier first. */
async function overlapping(survey: Survey, slices: Slice[], request: TableRequest): Promise<[number, number][]> {
  const { audiences, base, signal } = request;
  if (audiences.length < 2) return [];
  const reached = audiences.map((audience) => new Set(slicesReached(survey.dataset, audience, slices)));
  const pairs = audiences.flatMap((_, later) =>
    audiences.slice(0, later).map((_, at): [number, number] => [at, later]),
  );
  const overlaps = ([first, second]: [number, number]): Promise<boolean> | false =>
    // Fifty places make over a thousand pairs, none of which needs counting.
    [...reached[first]!].some((slice) => reached[second]!.has(slice)) &&
    hasAnyone(survey, { audience: allOf(base, audiences[first], audiences[second]), slices, signal });
  const found = await Promise.all(pairs.map(overlaps));
  return pairs.filter((_, at) => found[at]);
}
