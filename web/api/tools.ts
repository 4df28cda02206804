import { keepPreviousData, skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { z } from "zod";
import type { Expression } from "../../src/survey/expression.js";
import type { audienceGeneration } from "../../src/tools/audience-generation.js";
import type { crosstab } from "../../src/tools/crosstab.js";
import type { defineAudience } from "../../src/tools/define-audience.js";
import type { generateInsights } from "../../src/tools/generate-insights.js";
import type { deleteAudience, saveAudience } from "../../src/tools/saved-audiences.js";
import { json } from "./http.js";

/** The server's own definitions, so that a change to a tool fails the type check here. */
interface Tools {
  audience_generation: typeof audienceGeneration;
  crosstab: typeof crosstab;
  define_audience: {
    input: z.ZodType<unknown, Omit<z.input<typeof defineAudience.input>, "expression"> & { expression: Expression }>;
    output: typeof defineAudience.output;
  };
  delete_audience: typeof deleteAudience;
  generate_insights: typeof generateInsights;
  save_audience: typeof saveAudience;
}

export type Input<Name extends keyof Tools> = z.input<Tools[Name]["input"]>;
export type Output<Name extends keyof Tools> = z.output<Tools[Name]["output"]>;

export function callTool<Name extends keyof Tools>(
  name: Name,
  input: Input<Name>,
  signal?: AbortSignal,
): Promise<Output<Name>> {
  return json(`api/tools/${name}`, { body: input, signal });
}

/** Waits while there is no input. The last reply stays, marked `isPlaceholderData`, until the next has come. */
export function useTool<Name extends keyof Tools>(
  name: Name,
  input: Input<Name> | undefined,
): UseQueryResult<Output<Name>> {
  return useQuery<Output<Name>>({
    queryKey: [name, input],
    queryFn: input ? ({ signal }) => callTool(name, input, signal) : skipToken,
    placeholderData: input && keepPreviousData,
  });
}
