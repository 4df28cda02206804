import { effectiveBase } from "../../stats/kish.js";
import { type MeanEstimate, meanInterval } from "../../stats/means.js";
import type { Dataset } from "../../survey/dataset.js";
import type { ShareLine } from "../figures/banner/share-line.js";
import { type Choice, isNet } from "../figures/choice.js";
import { type Figure, intervalOf } from "../figures/figure.js";
import { isUnder, reaches } from "../figures/minimum-base.js";
import type { Total } from "../figures/pool.js";
import { LOW_BASE } from "../wording/caveats.js";
import { type Bases, fieldsOf, type Metric, type MetricField, type ReportRow } from "./report-schema.js";

export interface Presentation {
  metrics: readonly Metric[];
  /** `hide` leaves out every figure whose effective base is under the dataset's minimum. */
  low_bases: "flag" | "hide";
  /** Of a percentage; a mean has one more. Nothing is rounded without it. */
  decimals?: number;
}

type Shares = Pick<ShareLine, "figures"> & Partial<Pick<ShareLine, "inBase">>;

const READERS: Record<MetricField, (figure: Figure, line: Shares, column: number) => number | undefined> = {
  percentage: (figure) => figure.percentage,
  index: (figure) => figure.index,
  sample: (figure) => figure.sample,
  universe: (figure) => figure.universe,
  datapoint_percentage: (figure) => figure.datapointPercentage,
  percentage_of_all: (figure, line, column) => line.inBase && figure.percentage * line.inBase(column)!,
  interval_low: (figure) => intervalOf(figure).low,
  interval_high: (figure) => intervalOf(figure).high,
};

export interface RowWriter {
  bases(bases: readonly (Total | undefined)[]): Bases;
  shares(line: Shares, subject: Choice | { name: string }): ReportRow;
  means(figures: readonly (MeanEstimate | undefined)[]): ReportRow;
}

/** Turns figures into a report's rows, rounding each once. */
export function rowWriter({ settings: { minimumBase } }: Dataset, presentation: Presentation): RowWriter {
  const { metrics, low_bases: lowBases, decimals } = presentation;
  const fields = fieldsOf(metrics);
  const rounded = (value: number | undefined, more = 0): number | null => {
    if (value === undefined || decimals === undefined) return value ?? null;
    const scale = 10 ** Math.max(0, decimals + more);
    return Math.round(value * scale) / scale;
  };
  const shown = <Value extends { effectiveBase: number }>(figure?: Value): figure is Value =>
    figure !== undefined && (lowBases === "flag" || reaches(figure.effectiveBase, minimumBase));
  const flagOf = (base?: Total): "" | "low" | "very_low" => {
    if (base && isUnder(base, minimumBase)) return "very_low";
    return base && isUnder(base, LOW_BASE) ? "low" : "";
  };
  return {
    bases(bases) {
      const flags = bases.map(flagOf);
      return {
        unweighted: bases.map((base) => base?.count ?? null),
        weighted: bases.map((base) => rounded(base?.weight)),
        effective: bases.map((base) => rounded(base && effectiveBase(base.weight, base.weightSquared))),
        ...(flags.some(Boolean) && { flags }),
      };
    },
    shares(line, subject) {
      const figures = line.figures();
      const row: ReportRow =
        "name" in subject
          ? { kind: "audience", label: subject.name }
          : { kind: isNet(subject) ? "net" : "answer", label: subject.label, code: subject.code };
      for (const field of fields) {
        const more = field === "index" ? -1 : 0;
        row[field] = figures.map((figure, at) =>
          shown(figure) ? rounded(READERS[field](figure, line, at), more) : null,
        );
      }
      return row;
    },
    means(figures) {
      const each = (read: (figure: MeanEstimate) => number | undefined): (number | null)[] =>
        figures.map((figure) => (shown(figure) ? rounded(read(figure), 1) : null));
      const row: ReportRow = { kind: "mean", label: "Mean", mean: each((figure) => figure.mean) };
      if (!metrics.includes("interval")) return row;
      const [low, high] = (["low", "high"] as const).map((end) => each((figure) => meanInterval(figure)?.[end]));
      return { ...row, interval_low: low, interval_high: high };
    },
  };
}
