import { meanInterval } from "../../stats/means.js";
import type { Dataset } from "../../survey/dataset.js";
import type { MeanFigure } from "../figures/banner/means.js";
import type { ShareLine } from "../figures/banner/shares.js";
import { type Choice, isNet } from "../figures/choice.js";
import { type Figure, intervalOf, type Share } from "../figures/figure.js";
import { reaches } from "../figures/minimum-base.js";
import { LOW_BASE } from "../wording/caveats.js";
import { type Bases, fieldsOf, type Metric, type MetricField, type ReportRow } from "./report-schema.js";

export interface Presentation {
  metrics: readonly Metric[];
  /** `hide` leaves out every figure whose effective base is under the dataset's minimum. */
  low_bases: "flag" | "hide";
  /** Of a percentage; a mean has one more. Nothing is rounded without it. */
  decimals?: number;
}

type Based = Pick<Share, "baseSample" | "baseUniverse" | "effectiveBase">;
type Shares = Pick<ShareLine, "figures"> & Partial<Pick<ShareLine, "ofWhole">>;

const READERS: Record<MetricField, (figure: Figure, line: Shares, column: number) => number | undefined> = {
  percentage: (figure) => figure.percentage,
  index: (figure) => figure.index,
  sample: (figure) => figure.sample,
  universe: (figure) => figure.universe,
  datapoint_percentage: (figure) => figure.datapointPercentage,
  percentage_of_all: (_figure, line, column) => line.ofWhole?.(column),
  interval_low: (figure) => intervalOf(figure).low,
  interval_high: (figure) => intervalOf(figure).high,
};

export interface RowWriter {
  bases(figures: readonly (Based | undefined)[]): Bases;
  shares(line: Shares, subject: Choice | { name: string }): ReportRow;
  means(figures: readonly (MeanFigure | undefined)[]): ReportRow;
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
  const shown = <Value extends Based>(figure?: Value): figure is Value =>
    figure !== undefined && (lowBases === "flag" || reaches(figure.effectiveBase, minimumBase));
  const flagOf = (figure?: Based): "" | "low" | "very_low" => {
    if (figure && !reaches(figure.effectiveBase, minimumBase)) return "very_low";
    return figure && !reaches(figure.effectiveBase, LOW_BASE) ? "low" : "";
  };
  return {
    bases(figures) {
      const flags = figures.map(flagOf);
      return {
        unweighted: figures.map((figure) => figure?.baseSample ?? null),
        weighted: figures.map((figure) => rounded(figure?.baseUniverse)),
        effective: figures.map((figure) => rounded(figure?.effectiveBase)),
        ...(flags.some(Boolean) && { flags }),
      };
    },
    shares(line, subject) {
      const row: ReportRow =
        "name" in subject
          ? { kind: "audience", label: subject.name }
          : { kind: isNet(subject) ? "net" : "answer", label: subject.label, code: subject.code };
      for (const field of fields) {
        const more = field === "index" ? -1 : 0;
        row[field] = line.figures.map((figure, at) =>
          shown(figure) ? rounded(READERS[field](figure, line, at), more) : null,
        );
      }
      return row;
    },
    means(figures) {
      const each = (read: (figure: MeanFigure) => number | undefined): (number | null)[] =>
        figures.map((figure) => (shown(figure) ? rounded(read(figure), 1) : null));
      const row: ReportRow = { kind: "mean", label: "Mean", mean: each((figure) => figure.mean) };
      if (!metrics.includes("interval")) return row;
      const [low, high] = (["low", "high"] as const).map((end) => each((figure) => meanInterval(figure)?.[end]));
      return { ...row, interval_low: low, interval_high: high };
    },
  };
}
