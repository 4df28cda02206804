import { z } from "zod";
import { answerPrompt, type PromptAnswer } from "../analysis/insights/answer-prompt.js";
import { FAILURE_CODES } from "../analysis/insights/failures.js";
import { insightUrl } from "../analysis/insights/insight-table.js";
import { candidateSettings } from "../analysis/setting.js";
import { named, namedSchema, sourcesSchema } from "../analysis/sources.js";
import { quoted } from "../analysis/wording/labels.js";
import { counted } from "../survey/text.js";
import { datasetCodes, enforcedAudiences, promptText, scopeArguments } from "./arguments.js";
import { defineTool } from "./tool.js";

const MOST_PROMPTS = 10;
const INSIGHTS = { usual: 10, most: 20 };

const resultSchema = z.object({
  prompt: z.string(),
  message: z.string(),
  error: z.enum(FAILURE_CODES).optional(),
  insights: z.array(z.object({ id: z.string(), text: z.string(), url: z.string() })),
  has_more_insights: z.boolean(),
  inaccessible_locations: z.array(namedSchema),
  sources: sourcesSchema,
  state_id: z.string(),
});

function resultOf(prompt: string, answer: PromptAnswer, publicUrl: string): z.infer<typeof resultSchema> {
  const { insights, failure, setting } = answer;
  const found = `${counted(insights.length, "insight")} on ${quoted(prompt)}, from ${setting.survey.dataset.name}.`;
  return {
    prompt,
    message: [failure?.message ?? found, ...answer.notes].join(" "),
    ...(failure && { error: failure.error }),
    insights: insights.map((insight) => ({ id: insight.id, text: insight.text, url: insightUrl(publicUrl, insight) })),
    has_more_insights: answer.hasMore,
    inaccessible_locations: setting.inaccessibleLocations.map(named),
    sources: answer.sources,
    state_id: answer.id,
  };
}

export const generateInsights = defineTool({
  name: "generate_insights",
  title: "Generate insights",
  description:
    "Answers research topics with sentences counted from the survey's respondents. With an audience, they give its share " +
    'of an answer and how it differs from everyone, strongest first; "more likely" and "less likely" appear only where ' +
    "the difference passes a significance test. Several audiences are compared side by side. With none, answers rank by " +
    'share. A prompt with no topic ("what makes them different?") profiles the whole survey. Call global_filters first, ' +
    "and pass its codes on. Quote sentences whole, with their bases and remarks. Where a result has `error`, it has no " +
    "figures, and its `message` says why.",
  input: z.object({
    prompts: z
      .array(promptText("prompt"), { error: "prompts must be a list of strings" })
      .min(1, "at least one prompt is required")
      .max(MOST_PROMPTS, `there may be ${MOST_PROMPTS} prompts at most`)
      .describe("One short topic each. Audiences, places and periods have arguments of their own."),
    dataset_codes: datasetCodes,
    enforced_audiences: enforcedAudiences,
    ...scopeArguments,
    limit: z.number().int().min(1).max(INSIGHTS.most).default(INSIGHTS.usual).describe("Insights for each prompt."),
  }),
  output: z.object({ results: z.array(resultSchema) }),
  readOnly: true,
  idempotent: true,
  async run(input, context) {
    const settings = await candidateSettings(context.view, input);
    const results = input.prompts.map(async (prompt) =>
      resultOf(prompt, await answerPrompt(context, settings, prompt, { limit: input.limit }), context.publicUrl),
    );
    return { results: await Promise.all(results) };
  },
});
