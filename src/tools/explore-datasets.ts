import { z } from "zod";
import { shortSummary, verboseSummary } from "../analysis/datasets/summary.js";
import { unknownName } from "../survey/errors.js";
import { codeList } from "./arguments.js";
import { defineTool } from "./tool.js";

export const exploreDatasets = defineTool({
  name: "explore_datasets",
  title: "Describe datasets",
  description:
    "Describes up to five datasets: who was surveyed, where and when. The verbose form adds the weighting and an " +
    "outline of the questionnaire. A code that cannot be described gets a `summary_error`, and the others still answer.",
  input: z.object({
    dataset_codes: codeList.min(1).max(5).describe("Codes from list_datasets."),
    length: z.enum(["short", "verbose"]),
  }),
  output: z.object({
    datasets: z.array(
      z.object({
        code: z.string(),
        name: z.string(),
        summary: z.string().optional(),
        summary_error: z.string().optional(),
      }),
    ),
  }),
  readOnly: true,
  idempotent: true,
  async run({ dataset_codes, length }, { view }) {
    const known = new Map((await view.datasets()).map((dataset) => [dataset.code, dataset]));
    const summarise = length === "short" ? shortSummary : verboseSummary;
    return {
      datasets: dataset_codes.map((code) => {
        const dataset = known.get(code);
        if (dataset) return { code, name: dataset.name, summary: summarise(dataset) };
        return { code, name: code, summary_error: unknownName("dataset", code, known.keys()).message };
      }),
    };
  },
});
