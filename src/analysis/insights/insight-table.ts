import type { Interval } from "../../stats/wilson.js";
import type { View } from "../../store/view.js";
import type { Dataset, Slice, Wave } from "../../survey/dataset.js";
import type { Question } from "../../survey/question.js";
import type { Audience, Insight } from "../../survey/records.js";
import { questionsIn } from "../../survey/resolve-expression.js";
import type { Choice } from "../figures/choice.js";
import { type Figure, intervalOf } from "../figures/figure.js";
import { frameOf } from "../figures/query.js";
import type { Row } from "../figures/row.js";
import { tabulate } from "../figures/tabulate.js";
import { trendCells } from "../trends/insight-trend.js";
import { describeBase } from "../wording/base.js";
import { approximationNotes, poolingNote, universeNote } from "../wording/caveats.js";
import { audiencesWithBase, comparisonsOf, verdictOf } from "./claims.js";
import { openInsight, type StoredInsight } from "./open-insight.js";

/** One audience's figure for one answer or net. */
export interface InsightCell {
  choice: Choice;
  /** Undefined for everyone. */
  audience?: Audience;
  /** Only in a trend. */
  wave?: Wave;
  figure: Figure;
  interval: Interval;
  /**
   * As judged when the insight was made: clearly different from everyone else; side by side, from `differsFrom`;
   * in a trend, from the first wave.
   */
  significant: boolean;
  differsFrom: Audience[];
}

export interface InsightTable {
  insight: Insight;
  /** The version that the insight ran on. */
  dataset: Dataset;
  question: Question;
  slices: Slice[];
  /** Answer by answer, then net by net; within each, audience by audience or, in a trend, the latest wave first. */
  cells: InsightCell[];
  /** The base, and whatever else is needed to read the figures. */
  notes: string[];
}

export function insightUrl(publicUrl: string, { id }: Insight): string {
  return `${publicUrl}/chart-builder/insights-v2/${id}`;
}

function cellsOf(row: Row, { audiences, cutoff }: Insight, minimumBase: number): InsightCell[] {
  const clear =
    cutoff === undefined
      ? []
      : comparisonsOf(row, audiencesWithBase(row, minimumBase)).filter(
          (comparison) => verdictOf(comparison, cutoff, audiences) === "clear",
        );
  return row.figures.flatMap((figure, position) => {
    if (!figure) return [];
    const own = clear.filter(({ first, second }) => first === position || second === position);
    const differsFrom = own.flatMap(({ first, second }) =>
      second === undefined ? [] : audiences[first === position ? second : first]!,
    );
    const interval = intervalOf(figure);
    return {
      choice: row.choice,
      audience: audiences[position],
      figure,
      interval,
      significant: own.length > 0,
      differsFrom,
    };
  });
}

async function countAgain(stored: StoredInsight, signal?: AbortSignal): Promise<InsightCell[]> {
  const { insight, survey, question, slices } = stored;
  const expressions = insight.audiences.map(({ expression }) => expression);
  const audiences = expressions.length ? expressions : [null];
  const frame = frameOf(survey.dataset, slices);
  const [table] = await tabulate(survey, [question], { ...frame, audiences, pairs: true, signal });
  return table!.rows.flatMap((row) => cellsOf(row, insight, survey.dataset.settings.minimumBase));
}

/** The whole table behind an insight, counted again on the version that it ran on. */
export async function insightTable(view: View, id: string, signal?: AbortSignal): Promise<InsightTable> {
  const stored = await openInsight(view, id);
  const { insight, survey, question, slices } = stored;
  const { dataset } = survey;
  const cells = await (insight.trend ? trendCells : countAgain)(stored, signal);
  const defining = [...insight.audiences, insight.trend?.members].flatMap((audience) =>
    questionsIn(dataset, audience?.expression ?? null),
  );
  const notes = [
    `The base is ${describeBase(dataset, question)}.`,
    ...approximationNotes([question, ...defining]),
    poolingNote(dataset, slices),
    universeNote(dataset),
  ].filter((note) => note !== undefined);
  return { insight, dataset, question, slices, cells, notes };
}
