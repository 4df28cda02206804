import type { Survey } from "../../engine/engine.js";
import { inTurns } from "../../engine/turns.js";
import { slicesReached } from "../../survey/coverage.js";
import type { Slice } from "../../survey/dataset.js";
import { allOf, type Expression } from "../../survey/expression.js";
import type { Question } from "../../survey/question.js";
import type { Cell } from "./cell.js";
import type { Choice } from "./choice.js";
import { type Counts, count, countEach } from "./count.js";
import { Difference, type Figure, figureFrom } from "./figure.js";
import { hasAnyone } from "./has-anyone.js";
import { mergedPlan } from "./merged-plan.js";
import { inOwnWaves } from "./periods.js";
import { narrowedPlan, type Plan, type PlannedQuestion, planOf } from "./plan.js";
import { pooledWeight } from "./pool.js";
import type { Frame } from "./query.js";

/** One answer or net, for each audience. */
export interface Row {
  choice: Choice;
  /** Those that asked the question, offered the answer and hold every audience. */
  slices: Slice[];
  /** In the audiences' order. Undefined where an audience has nobody in the base, or too few for this caller. */
  figures: (Figure | undefined)[];
  /** The percentage of each whole audience that gave the answer, counting those who did not answer the question. */
  ofWholeAudience(audience: number): number | undefined;
  /** The same for the baseline. */
  ofEveryone(): number | undefined;
  /** Two audiences against each other, by position. Only with `pairs`, and where both have a figure. */
  between(first: number, second: number): Difference | undefined;
}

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

/** Everything that was counted for a request. */
interface Counted {
  survey: Survey;
  audiences: Counts[];
  /** For an audience that is confined to some of the waves, its sums averaged over those alone. */
  periods: (Counts | undefined)[];
  everyone: Counts;
  /** At `[later][earlier]`; undefined where the two have nobody in common. */
  overlaps?: (Counts | undefined)[][];
}

class CountedRow implements Row {
  readonly choice: Choice;
  readonly slices: Slice[];
  readonly figures: (Figure | undefined)[];
  readonly #counted: Counted;
  readonly #question: number;
  readonly #row: number;

  constructor(counted: Counted, choice: Choice, question: number, row: number) {
    const everyone = counted.everyone.cells[question]![row]!;
    this.choice = choice;
    this.slices = everyone.pool.slices;
    this.figures = counted.audiences.map(({ cells }, audience) => {
      const figure = figureFrom(counted.survey, cells[question]![row]!, everyone);
      const period = counted.periods[audience];
      const own = figure && period && figureFrom(counted.survey, period.cells[question]![row]!, everyone);
      // Whatever sets it against everyone needs both on the same weights.
      return own ? { ...own, datapointPercentage: figure.datapointPercentage, difference: figure.difference } : figure;
    });
    this.#counted = counted;
    this.#question = question;
    this.#row = row;
  }

  ofWholeAudience(audience: number): number | undefined {
    const { periods, audiences } = this.#counted;
    return this.figures[audience] && this.#ofWhole(periods[audience] ?? audiences[audience]!);
  }

  ofEveryone(): number | undefined {
    return this.figures.some(Boolean) ? this.#ofWhole(this.#counted.everyone) : undefined;
  }

  between(first: number, second: number): Difference | undefined {
    const { audiences, overlaps } = this.#counted;
    if (!overlaps || first === second || !this.figures[first] || !this.figures[second]) return undefined;
    const both = overlaps[Math.max(first, second)]![Math.min(first, second)];
    return new Difference(this.#cell(audiences[first]!), this.#cell(audiences[second]!), both && this.#cell(both));
  }

  #ofWhole(counts: Counts): number {
    const { pool, weight } = this.#cell(counts);
    return (100 * weight) / pooledWeight(pool, counts.audience.weight);
  }

  #cell({ cells }: Counts): Cell {
    return cells[this.#question]![this.#row]!;
  }
}

/** Every answer and net of some questions, for some audiences. Each question has its own default waves. */
export async function tabulate(
  survey: Survey,
  questions: readonly Question[],
  request: TableRequest,
): Promise<QuestionTable[]> {
  const plan = planOf(survey, request, request.audiences, questions);
  if (!plan.tallied.length) return questions.map((question) => ({ question, slices: [], rows: [] }));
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
  const tableOf = ({ question, pool, rows }: PlannedQuestion, position: number): QuestionTable => ({
    question,
    slices: pool.slices,
    rows: rows.map(({ choice }, row) => new CountedRow(counted, choice, position, row)),
  });
  return inTurns(plan.questions, tableOf, request.signal);
}

function asRequested(plan: Plan, { merged }: TableRequest): Plan {
  return merged ? mergedPlan(plan) : plan;
}

function countPeriod(
  survey: Survey,
  plan: Plan,
  request: TableRequest,
  audience: Expression | null,
): Promise<Counts> | undefined {
  const own = inOwnWaves(survey.dataset, audience, plan.tallied);
  if (own.length === plan.tallied.length) return undefined;
  return count(survey, asRequested(narrowedPlan(plan, own), request), request, audience);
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
