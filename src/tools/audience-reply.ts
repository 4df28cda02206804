import { z } from "zod";
import type { SizedAudience } from "../analysis/audiences/sized.js";
import { conditionsOf, type Expression } from "../survey/expression.js";

export const audienceReplySchema = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  datasets: z.array(z.string()),
  expression: z.unknown().optional().describe("Absent for a segment, whose scores are long: use its id."),
  sample: z.number().optional().describe("Its respondents, unweighted. Absent where they are too few to tell."),
  universe_size: z.number().optional(),
  note: z.string().describe("Where and when it was sized, and how to read the size."),
});

export function shownExpression(expression: Expression): Expression | undefined {
  return conditionsOf(expression).some((condition) => "segment" in condition) ? undefined : expression;
}

export function audienceReply(
  { audience, size, note }: SizedAudience,
  datasets: string[],
): z.input<typeof audienceReplySchema> {
  const { id, name, description } = audience;
  const expression = shownExpression(audience.expression);
  const universe = size.universe === undefined ? undefined : Math.round(size.universe);
  return { id, name, description, datasets, expression, sample: size.sample, universe_size: universe, note };
}
