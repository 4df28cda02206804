import { findInsights, type InsightOptions } from "../../src/analysis/insights/find-insights.js";
import type { Topic } from "../../src/analysis/insights/subjects.js";
import type { Survey } from "../../src/engine/engine.js";
import type { Expression } from "../../src/survey/expression.js";
import { questionOf } from "../../src/survey/lookup.js";
import type { Audience } from "../../src/survey/records.js";
import { DEFAULT_SCOPE, type Scope } from "../../src/survey/scope.js";

export function audienceOf(phrase: string, expression: Expression): Audience {
  return { id: phrase, type: "generated", dataset: "ds-test", name: phrase, description: "", phrase, expression };
}

/** The sentences on some questions, or on the whole survey; or a soft failure's code and message. */
export async function textsOf(
  survey: Survey,
  audiences: Audience[],
  codes?: string[],
  options: Partial<InsightOptions> & { scope?: Scope } = {},
): Promise<string[]> {
  const matches = codes?.map((code) => ({
    code,
    label: code,
    relevance: 1,
    questions: [questionOf(survey.dataset, code)],
  }));
  const topic: Topic = matches ? { kind: "topic", matches } : { kind: "profile", favoured: [] };
  const found = await findInsights(survey, {
    prompt: "",
    topic,
    audiences,
    scope: DEFAULT_SCOPE,
    limit: 10,
    ...options,
  });
  return "error" in found ? [`${found.error}: ${found.message}`] : found.insights.map(({ text }) => text);
}
