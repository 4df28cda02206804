import { z } from "zod";
import { chat } from "../chat/chat.js";
import { correctionsSchema, replySchema } from "../chat/contract.js";
import { replyAsMarkdown } from "../chat/markdown.js";
import { enforcedAudiences, promptText } from "./arguments.js";
import { defineTool } from "./tool.js";

export const chatGwi = defineTool({
  name: "chat_gwi",
  title: "Ask the survey",
  description:
    "Answers one question in plain words with figures counted from a survey's respondents: what an audience does or " +
    "prefers, a share, a distribution, a comparison of audiences or countries, a breakdown, a trend, whom to target. " +
    "Name the audience, place and period in the question. Pass the reply's chat id to follow up (“what about Germany?”, " +
    "“by age?”, “tell me more”). The reply says how the question was read: check that, and quote its sentences whole. " +
    "Where the data lacks the audience, place, period or topic, it says so and gives no figures.",
  input: z.object({
    prompt: promptText("prompt").describe("One question."),
    chat_id: z
      .string()
      .trim()
      .toLowerCase()
      .max(100)
      .optional()
      .describe("From an earlier reply. Empty starts a new chat."),
    docked_audiences: enforcedAudiences.describe("Ids of the audiences that the question is about."),
    dataset: z
      .string()
      .max(500)
      .optional()
      .describe("A code from list_datasets. Default: the one that covers the question."),
    reading: correctionsSchema.optional().describe("Overrules parts of how the prompt is read."),
  }),
  output: replySchema,
  readOnly: true,
  idempotent: false,
  run: chat,
  text: replyAsMarkdown,
});
