import type { View } from "../../store/view.js";
import type { Wave } from "../../survey/dataset.js";
import type { Audience } from "../../survey/records.js";
import { coverageOf } from "../../survey/scope.js";
import { tabulateByWave } from "../figures/by-wave.js";
import { intervalOf } from "../figures/figure.js";
import { verdictOf } from "../insights/claims.js";
import type { InsightCell } from "../insights/insight-table.js";
import { openInsight, type StoredInsight } from "../insights/open-insight.js";
import { changeBetween, cutoffOver, type Followed, follow } from "./changes.js";
import { trendFrame } from "./frame.js";
import { type Series, seriesOf } from "./series.js";

/** One line of a chart. */
export interface Line extends Series {
  /** Undefined for everyone. */
  audience?: Audience;
}

/** A trend keeps to its own slices; any other insight is followed through every wave of its locations. */
async function followAgain(
  { insight, survey, question, slices }: StoredInsight,
  audience: Audience | undefined,
  signal?: AbortSignal,
): Promise<{ waves: Wave[]; rows: Followed[] }> {
  const { dataset } = survey;
  const expression = audience?.expression ?? null;
  const frame = trendFrame(dataset, { locations: insight.locations, waves: [] }, expression);
  const own = coverageOf(dataset, slices).waves;
  const between = frame.waves.slice(frame.waves.indexOf(own[0]!), frame.waves.indexOf(own.at(-1)!) + 1);
  const where = insight.trend ? { waves: between, slices } : frame;
  const request = { ...where, audience: expression, members: insight.trend?.members, signal };
  const [table] = await tabulateByWave(survey, [question], request);
  const rows = table!.rows.flatMap(
    (row) => follow({ question, weight: 1 }, table!, row, dataset.settings.minimumBase) ?? [],
  );
  return { waves: where.waves, rows };
}

/** The answer that any stored insight is about, by wave: a line for each audience that has two waves to compare. */
export async function insightTrend(view: View, id: string, signal?: AbortSignal): Promise<Line[]> {
  const stored = await openInsight(view, id);
  const { audiences, answer, trend, cutoff } = stored.insight;
  const followed = await Promise.all(
    (audiences.length ? audiences : [undefined]).map(async (audience) => {
      const { waves, rows } = await followAgain(stored, audience, signal);
      return rows.filter(({ row }) => row.choice.code === answer).map((row) => ({ audience, waves, row }));
    }),
  );
  const lines = followed.flat();
  const judged = trend ? cutoff! : cutoffOver(lines.map(({ row }) => row));
  return lines.map(({ audience, waves, row }) => ({ ...seriesOf(row, waves, judged), audience }));
}

/** A trend's table: its own answer in every wave, and the question's other answers in the latest and the first. */
export async function trendCells(stored: StoredInsight, signal?: AbortSignal): Promise<InsightCell[]> {
  const { audiences, answer, cutoff } = stored.insight;
  const [audience] = audiences;
  const { waves, rows } = await followAgain(stored, audience, signal);
  return rows.flatMap(({ row, points, shown }) =>
    (row.choice.code === answer ? points.toReversed() : shown).map((at) => {
      const figure = row.figures[at]!;
      const significant = at !== points[0] && verdictOf(changeBetween(row, at, points[0]!), cutoff!, []) === "clear";
      const interval = intervalOf(figure);
      return { choice: row.choice, audience, wave: waves[at]!, figure, interval, significant, differsFrom: [] };
    }),
  );
}
