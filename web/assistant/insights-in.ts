export interface InsightLink {
  id: string;
  text: string;
  url: string;
}

function isInsight(value: object): value is InsightLink {
  return ["id", "text", "url"].every((field) => typeof (value as Record<string, unknown>)[field] === "string");
}

/** The insights in any tool's reply, wherever it nests them. */
export function insightsIn(reply: unknown): InsightLink[] {
  if (typeof reply !== "object" || reply === null) return [];
  return isInsight(reply) ? [reply] : Object.values(reply).flatMap(insightsIn);
}
