import type { Metric } from "../../src/analysis/crosstab/report-schema.js";
import type { Scope } from "../../src/survey/scope.js";
import { objectFrom, pathWith } from "../api/paths.js";
import type { Input } from "../api/tools.js";
import type { Defined } from "../audiences/audience.js";

export const EVERY_QUESTION = "*";

/** A question's code, an audience, or a column for each place or wave. */
export type Item = string | Defined | { by: "location" | "wave" };

export const MEASURES = {
  percentage: "Column %",
  index: "Index",
  datapoint_percentage: "Row %",
  sample: "Responses",
  universe: "Universe",
} satisfies Partial<Record<Metric, string>>;

export type Measure = keyof typeof MEASURES;

/** All that there is to a crosstab on screen. It lives in the address, so a link shows the same one. */
export interface View extends Scope {
  rows: Item[];
  columns: Item[];
  base?: Defined;
  measure: Measure;
  heat: boolean;
  letters: boolean;
}

export function readView(parameters: URLSearchParams): View {
  const items = (name: string): Item[] => parameters.getAll(name).map((text) => objectFrom<Defined>(text) ?? text);
  const shown = parameters.get("show");
  return {
    rows: items("row"),
    columns: items("column"),
    base: objectFrom<Defined>(parameters.get("base")),
    locations: parameters.getAll("location"),
    waves: parameters.getAll("wave"),
    measure: (Object.keys(MEASURES) as Measure[]).find((measure) => measure === shown) ?? "percentage",
    heat: parameters.get("heat") !== "off",
    letters: parameters.get("letters") !== "off",
  };
}

export function viewPath(dataset: string, view: View): string {
  return pathWith("/crosstabs", {
    dataset,
    row: view.rows,
    column: view.columns,
    base: view.base,
    location: view.locations,
    wave: view.waves,
    show: view.measure === "percentage" ? undefined : view.measure,
    heat: view.heat ? undefined : "off",
    letters: view.letters ? undefined : "off",
  });
}

/** The arguments of the crosstab tool and of its exports. */
export function requestOf(dataset: string, view: View): Input<"crosstab"> {
  const named = (item: Item): object => (typeof item === "string" ? { question: item } : item);
  return {
    dataset_codes: [dataset],
    rows: view.rows.map(named),
    columns: view.columns.map(named),
    base_audience: view.base,
    location_codes: view.locations,
    wave_codes: view.waves,
    metrics: [...new Set(["percentage", "index", view.measure] as const)],
    tests: view.letters,
  };
}
