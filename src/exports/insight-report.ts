import { ABOVE, BELOW, letterOf, lettersLegend } from "../analysis/crosstab/letters.js";
import { rowWriter } from "../analysis/crosstab/report-rows.js";
import type { Report, ReportRow } from "../analysis/crosstab/report-schema.js";
import type { Share } from "../analysis/figures/figure.js";
import type { Total } from "../analysis/figures/pool.js";
import { type InsightCell, insightTable } from "../analysis/insights/insight-table.js";
import { sourcesOf } from "../analysis/sources.js";
import { describeBase } from "../analysis/wording/base.js";
import { whereAndWhen } from "../analysis/wording/caveats.js";
import type { View } from "../store/view.js";
import { UserError } from "../survey/errors.js";

/** As judged when the insight was made. `cells` has one for each audience, where it has a figure. */
function lettersOn(cell: InsightCell | undefined, cells: readonly (InsightCell | undefined)[]): string {
  if (!cell?.significant) return "";
  const { percentage, baseline } = cell.figure;
  if (cells.length === 1) return percentage > baseline.percentage ? ABOVE : BELOW;
  const isLower = (other?: InsightCell): boolean =>
    other?.audience !== undefined && cell.differsFrom.includes(other.audience) && other.figure.percentage < percentage;
  return cells.flatMap((other, position) => (isLower(other) ? letterOf(position + 1) : [])).join(" ");
}

function baseOf({ baseSample, baseUniverse, effectiveBase }: Share): Total {
  return { count: baseSample, weight: baseUniverse, weightSquared: baseUniverse ** 2 / effectiveBase };
}

/** The table behind an insight, laid out as a crosstab. */
export async function insightReport(view: View, id: string, signal?: AbortSignal): Promise<Report> {
  const { insight, dataset, question, slices, cells, notes } = await insightTable(view, id, signal);
  const { audiences } = insight;
  if (!cells.length) throw new UserError("the insight's base is too small for its table to be shown", "forbidden");
  const write = rowWriter(dataset, {
    metrics: ["percentage", "index", "sample", "universe", "interval"],
    low_bases: "flag",
  });
  const written = [...new Set(cells.map(({ choice }) => choice))].map((choice) => {
    const own = cells.filter((cell) => cell.choice === choice);
    const byAudience = audiences.map((audience) => own.find((cell) => cell.audience === audience));
    const { figure } = own[0]!;
    const total = { ...figure, ...figure.baseline, index: figure.index === undefined ? undefined : 100 };
    const figures = [total, ...byAudience.map((cell) => cell?.figure)];
    const letters = ["", ...byAudience.map((cell) => lettersOn(cell, byAudience))];
    return {
      ...write.shares({ figures: () => figures }, choice),
      letters: letters.some(Boolean) ? letters : undefined,
      bases: write.bases(figures.map((each) => each && baseOf(each))),
    };
  });
  const { bases } = written[0]!;
  const rows = written.map(
    (row): ReportRow => (`${row.bases.unweighted}` === `${bases.unweighted}` ? { ...row, bases: undefined } : row),
  );
  const base = describeBase(dataset, question);
  return {
    columns: [
      { label: "Total" },
      ...audiences.map(({ name }, at) => ({
        label: name,
        letter: audiences.length > 1 ? letterOf(at + 1) : undefined,
      })),
    ],
    tables: [
      { question: question.code, label: question.label, base, coverage: whereAndWhen(dataset, slices), bases, rows },
    ],
    notes: [insight.text, ...lettersLegend([audiences.length]), ...notes],
    sources: sourcesOf(dataset, slices, audiences, []),
    total_rows: rows.length,
  };
}
