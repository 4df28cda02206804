import type { Expression } from "../../src/survey/expression.js";
import type { Server } from "./server.js";

export const PROFILE_PROMPT = "What makes them different?";

interface Result {
  message: string;
  error?: string;
  insights: { id: string }[];
}

/** The ids of some audiences. Defining one counts only its size. */
export async function defined(server: Server, audiences: readonly Expression[]): Promise<string[]> {
  const ids: string[] = [];
  for (const expression of audiences)
    ids.push((await server.call<{ id: string }>("define_audience", { expression })).id);
  return ids;
}

/**
 * The ids of the insights on some prompts. It throws where one has none, since a refusal would be timed too kindly;
 * but now and then a random audience is defined by the very question that a prompt is about.
 */
export async function insightsOn(
  server: Server,
  prompts: readonly string[],
  audience?: string,
  signal?: AbortSignal,
): Promise<string[]> {
  const asked = { prompts, enforced_audiences: audience ? [audience] : [] };
  const { results } = await server.call<{ results: Result[] }>("generate_insights", asked, signal);
  const empty = results.find(({ insights, error }) => !insights.length && error !== "restates_audience");
  if (empty) throw new Error(`no insights: ${empty.message}`);
  return results.flatMap(({ insights }) => insights.map(({ id }) => id));
}
