import type { Moments, QuestionTally, Sample, SliceSums, Survey } from "../../engine/engine.js";
import { allOf, type Expression, gaveAny } from "../../survey/expression.js";
import { oncePer } from "../../survey/once-per.js";
import { type Cell, cellOf } from "./cell.js";
import { type Choice, isNet } from "./choice.js";
import type { Plan, PlannedQuestion } from "./plan.js";
import { type Pool, pooledTotal, pooledWeight } from "./pool.js";
import type { Frame } from "./query.js";

/** One audience's sums, in the order of the plan. */
export interface Counts {
  /** The whole audience, whatever it answered. */
  audience: SliceSums;
  /** Its pooled weight. */
  weightIn(pool: Pool): number;
  /** One question's rows, pooled anew on each call: a profile has too many to keep. */
  cellsAt(question: number): readonly Cell[];
  /** As the engine gave them, for the plan's questions and then its `also`. */
  tallies: QuestionTally[];
  /** For the plan's `numbers`. */
  numbers: Moments[];
}

/** Some audiences, from one reading of the respondents. */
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
  const nets = await countNets(survey, plan, sample, audiences);
  return tallied.map(({ audience, questions: tallies, numbers }, at) => {
    const cellsAt = (position: number): readonly Cell[] => {
      const planned = plan.questions[position]!;
      const cells = (audiences[at] ? cellsOf : baselineCells)(planned, tallies[position]!);
      const own = nets.get(planned);
      return own ? cells.map((cell, row) => withSums(cell, own.get(planned.rows[row]!.choice)?.[at])) : cells;
    };
    const weightIn = oncePer((pool: Pool) => pooledWeight(pool, audience.weight));
    return { audience, weightIn, cellsAt, tallies, numbers };
  });
}

/** One person can tick several of a multi-select's options, so its nets' people are counted afresh, for each audience. */
async function countNets(
  { engine }: Survey,
  plan: Plan,
  sample: Sample,
  audiences: readonly (Expression | null)[],
): Promise<Map<PlannedQuestion, Map<Choice, SliceSums[]>>> {
  const counted = new Map<PlannedQuestion, Map<Choice, SliceSums[]>>();
  for (const planned of plan.questions) {
    const { question, rows } = planned;
    if (question.type !== "multi" || !question.nets.length) continue;
    const nets = new Map<Choice, SliceSums[]>();
    for (const { choice } of rows.filter(({ choice }) => isNet(choice))) {
      const gave = audiences.map((audience) => allOf(audience, gaveAny(question, [choice.code])));
      const tallies = await engine.tallyEach(sample, gave, []);
      nets.set(
        choice,
        tallies.map(({ audience }) => audience),
      );
    }
    counted.set(planned, nets);
  }
  return counted;
}

function withSums(cell: Cell, gave: SliceSums | undefined): Cell {
  return gave ? cellOf(cell.pool, { ...gave, base: cell.baseBySlice }, [0], cell.base) : cell;
}

function cellsOf({ pool, rows }: PlannedQuestion, sums: QuestionTally): Cell[] {
  const asked = pooledTotal(pool, sums.base);
  return rows.map((row) =>
    cellOf(row.pool, sums, row.answers, row.pool === pool ? asked : pooledTotal(row.pool, sums.base)),
  );
}

const lastPooled = oncePer((_sums: QuestionTally): { planned?: PlannedQuestion; cells?: Cell[] } => ({}));

/** The engine hands out everyone's sums again and again, so their pooling is kept for as long as they are. */
function baselineCells(planned: PlannedQuestion, sums: QuestionTally): readonly Cell[] {
  const last = lastPooled(sums);
  if (last.planned !== planned) Object.assign(last, { planned, cells: cellsOf(planned, sums) });
  return last.cells!;
}
