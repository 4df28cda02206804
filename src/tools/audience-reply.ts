import { z } from "zod";
import type { SizedAudience } from "../analysis/audiences/sized.js";

export const audienceReplySchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  datasets: z.array(z.string()),
  expression: z.unknown(),
  sample: z.number().optional().describe("Its respondents, unweighted. Absent where they are too few to tell."),
  universe_size: z.number().optional(),
  note: z.string().describe("Where and when it was sized, and how to read the size."),
});

export function audienceReply(
  { audience, size, note }: SizedAudience,
  datasets: string[],
): z.input<typeof audienceReplySchema> {
  const { id, name, description, expression } = audience;
  const universe = size.universe === undefined ? undefined : Math.round(size.universe);
  return { id, name, description, datasets, expression, sample: size.sample, universe_size: universe, note };
}
