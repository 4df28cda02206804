import { z } from "zod";
import { intervalOf, type Share } from "../analysis/figures/figure.js";
import { FAILURE_CODES, type SoftFailure } from "../analysis/insights/failures.js";
import { sourcesSchema } from "../analysis/sources.js";
import { tenths } from "../analysis/wording/numbers.js";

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

export const WHOLE_SURVEY = "the whole survey";

export const seedArgument = z
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .default(1)
  .describe("The same seed gives the same result. Do not try others for a better one.");

export const shareSchema = z.object({
  percentage: z.number(),
  interval: z.object({ low: z.number(), high: z.number() }),
  base_sample: z.number(),
  effective_base: z.number(),
});

export function shareReply(share: Share): z.infer<typeof shareSchema> {
  const { low, high } = intervalOf(share);
  return {
    percentage: tenths(share.percentage),
    interval: { low: tenths(low), high: tenths(high) },
    base_sample: share.baseSample,
    effective_base: Math.round(share.effectiveBase),
  };
}
