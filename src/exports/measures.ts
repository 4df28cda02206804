import type { Bases, MetricField, Report, ReportRow } from "../analysis/crosstab/report-schema.js";

/** What each of a row's arrays is called, for a person. */
export const MEASURE_NAMES: Record<MetricField | "mean", string> = {
  mean: "Mean",
  percentage: "Column %",
  index: "Index",
  sample: "Sample",
  universe: "Universe",
  datapoint_percentage: "Row %",
  percentage_of_all: "% of all",
  interval_low: "95% from",
  interval_high: "95% to",
};

export const BASE_NAMES: [Exclude<keyof Bases, "flags">, string][] = [
  ["unweighted", "Unweighted base"],
  ["weighted", "Weighted base"],
  ["effective", "Effective base"],
];

export const FLAG_NAMES = { "": "", low: "low", very_low: "very low" };

export type Measure = [field: MetricField | "mean", values: (number | null)[]];

/** A row's arrays of figures, the leading one first. */
export function measuresOf(row: ReportRow): Measure[] {
  const fields = Object.keys(MEASURE_NAMES) as Measure[0][];
  return fields.flatMap((field): Measure[] => (row[field] ? [[field, row[field]]] : []));
}

export function labelOf({ kind, label }: ReportRow): string {
  return kind === "net" ? `Net: ${label}` : label;
}

/** "Gender: Female (B)". */
export function headingOf({ group, label, letter }: Report["columns"][number]): string {
  return `${group ? `${group}: ` : ""}${label}${letter ? ` (${letter})` : ""}`;
}
