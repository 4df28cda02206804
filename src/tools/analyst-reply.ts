import { z } from "zod";
import { FAILURE_CODES, type SoftFailure } from "../analysis/insights/failures.js";
import { sourcesSchema } from "../analysis/sources.js";

/** What the replies of `trend`, `compare_audiences`, `find_audiences` and `segment` have in common. */
export const outcomeFields = {
  message: z.string().describe("Pass this on: it says what was left out, and how to read the figures."),
  error: z.enum(FAILURE_CODES).optional(),
  sources: sourcesSchema,
};

export function outcome(
  { failure, notes }: { failure?: SoftFailure; notes: readonly string[] },
  summary: string,
): { message: string; error?: SoftFailure["error"] } {
  return { message: [failure?.message ?? summary, ...notes].join(" "), ...(failure && { error: failure.error }) };
}

export function pageArguments(
  usual: number,
  most: number,
): { limit: z.ZodDefault<z.ZodInt>; offset: z.ZodDefault<z.ZodInt> } {
  return {
    limit: z.int().min(1).max(most).default(usual),
    offset: z.int().min(0).max(1000).default(0).describe("For the next page, the last reply's next_offset."),
  };
}
