import { crosstabReport } from "../../src/analysis/crosstab/report.js";
import type { Survey } from "../../src/engine/engine.js";
import type { View } from "../../src/store/view.js";
import { crosstabArguments } from "../../src/tools/crosstab.js";

/** An unrounded crosstab of a survey in memory, from the tool's arguments. */
export function crosstabOf(survey: Survey, given: object, signal?: AbortSignal) {
  const view = { datasets: async () => [survey.dataset], open: async () => survey } as unknown as View;
  return crosstabReport(view, crosstabArguments.parse(given), signal);
}

export const gave = (question: string, ...datapoints: string[]) => ({ expression: { question, datapoints } });
