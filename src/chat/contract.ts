import { z } from "zod";
import { FAILURE_CODES } from "../analysis/insights/failures.js";
import { namedSchema, sourcesSchema } from "../analysis/sources.js";
import { INTENTS } from "../language/question/intents.js";

export const MOST_AUDIENCES = 10;
const text = z.string().trim().max(2000);
const names = z.array(text.min(1)).max(1000);

/** Parts of a reading that overrule what the prompt and the conversation say. */
export const correctionsSchema = z.object({
  dataset: text.min(1).optional(),
  audiences: z
    .array(text.min(1))
    .max(MOST_AUDIENCES)
    .optional()
    .describe("Ids or descriptions, set side by side. An empty list is everyone."),
  topic: text.optional().describe("Words, or a question's code. An empty one is the whole survey."),
  locations: names.optional().describe("Codes or names. An empty list is every location."),
  waves: names.optional().describe("Codes or names. An empty list is the default period."),
  intent: z.enum(INTENTS).optional(),
  breakdown: text.nullable().optional().describe('Words, a question\'s code or "location". Null is none.'),
});

const readingSchema = z.object({
  dataset: namedSchema,
  audiences: z.array(
    z.object({
      id: z.string().optional().describe("Absent where the description could not be read."),
      name: z.string(),
      description: z.string(),
    }),
  ),
  topic: z.string().describe("Empty for the whole survey."),
  questions: z.array(namedSchema).describe("The questions and grids that the topic was matched to, best first."),
  locations: z.array(namedSchema).describe("As asked for; `sources` has those that were counted."),
  waves: z.array(namedSchema),
  intent: z.enum(INTENTS),
  breakdown: namedSchema.optional(),
});

const suggestionSchema = z.object({ label: z.string(), prompt: z.string(), reading: correctionsSchema.optional() });

export const replySchema = z.object({
  message: z.string(),
  notes: z.array(z.string()).describe("The message without its reading, for a client that shows `reading` itself."),
  insights: z.array(z.object({ id: z.string(), text: z.string(), url: z.string() })),
  chat_id: z.string(),
  sources: sourcesSchema,
  reading: readingSchema,
  error: z
    .enum([...FAILURE_CODES, "audience_not_found", "too_many_groups", "no_question"])
    .optional()
    .describe("Why there are no figures."),
  has_more: z.boolean().describe('Whether "tell me more" has further insights.'),
  suggestions: z
    .array(suggestionSchema)
    .describe("Requests to send as they are: the nearest to one that was refused, or a profile of each group found."),
});

export type Corrections = z.infer<typeof correctionsSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type Suggestion = z.infer<typeof suggestionSchema>;
export type ChatReply = z.infer<typeof replySchema>;

export interface ChatRequest {
  prompt: string;
  /** Absent or empty to start a conversation. */
  chat_id?: string;
  dataset?: string;
  docked_audiences?: readonly string[];
  reading?: Corrections;
}
