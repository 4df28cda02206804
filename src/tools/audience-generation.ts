import { z } from "zod";
import { datasetsFor } from "../analysis/audiences/find.js";
import { generateAudiences } from "../analysis/audiences/generate.js";
import { candidateSettings } from "../analysis/setting.js";
import { datasetCodes, MAX_PROMPT_LENGTH, scopeArguments } from "./arguments.js";
import { audienceReply, audienceReplySchema } from "./audience-reply.js";
import { defineTool } from "./tool.js";

const MAX_DESCRIPTIONS = 50;

export const audienceGeneration = defineTool({
  name: "audience_generation",
  title: "Make audiences from descriptions",
  description:
    'Turns descriptions such as "Gen Z women" or "parents who never go online" into audiences, and sizes them. ' +
    "A description is read whole or not at all: where the survey lacks any part of it, it is listed in " +
    "`failed_audiences` with the nearest things that the survey has. Check each `description`, which names the answers taken.",
  input: z.object({
    audiences: z
      .array(z.string().max(MAX_PROMPT_LENGTH))
      .min(1)
      .max(MAX_DESCRIPTIONS)
      .describe("One description for each audience."),
    dataset_codes: datasetCodes,
    ...scopeArguments,
  }),
  output: z.object({
    audiences: z.array(audienceReplySchema),
    failed_audiences: z.record(z.string(), z.string()).optional(),
  }),
  readOnly: false,
  idempotent: true,
  async run(input, context) {
    const settings = await candidateSettings(context.view, input);
    const outcomes = await generateAudiences([...new Set(input.audiences)], settings, context);
    const datasets = await context.view.datasets();
    const failures = outcomes.flatMap((outcome) =>
      "refusal" in outcome ? [[outcome.text, outcome.refusal] as const] : [],
    );
    return {
      audiences: outcomes.flatMap((outcome) =>
        "audience" in outcome ? audienceReply(outcome, datasetsFor(outcome.audience, datasets)) : [],
      ),
      ...(failures.length > 0 && { failed_audiences: Object.fromEntries(failures) }),
    };
  },
});
