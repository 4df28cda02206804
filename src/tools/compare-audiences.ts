import { z } from "zod";
import { settingsWith } from "../analysis/audiences/given.js";
import { type Compared, compareAudiences as compare } from "../analysis/comparison/compare.js";
import { insightUrl } from "../analysis/insights/insight-table.js";
import { readTopic } from "../analysis/insights/read-topic.js";
import { UserError } from "../survey/errors.js";
import type { Audience } from "../survey/records.js";
import { counted } from "../survey/text.js";
import { outcome, outcomeFields, pageArguments, shareReply, shareSchema, WHOLE_SURVEY } from "./analyst-reply.js";
import { datasetCodes, promptText, scopeArguments } from "./arguments.js";
import { audienceArgument } from "./audience-argument.js";
import { defineTool } from "./tool.js";

/** With more audiences than this, the sentence's own shares have to do, and explore_insight has the rest. */
const MOST_WITH_INTERVALS = 4;

const findingSchema = z.object({
  id: z.string().describe("For explore_insight."),
  text: z.string(),
  url: z.string(),
  shares: z
    .array(shareSchema.extend({ audience: z.string() }))
    .optional()
    .describe(`Highest first; for up to ${MOST_WITH_INTERVALS} audiences.`),
});

function findingReply(
  { insight, finding: { row, shown } }: Compared,
  publicUrl: string,
): z.infer<typeof findingSchema> {
  const { id, text, audiences } = insight;
  const shares = shown.map((at) => ({ audience: audiences[at]!.name, ...shareReply(row.figures[at]!) }));
  return { id, text, url: insightUrl(publicUrl, insight), ...(audiences.length <= MOST_WITH_INTERVALS && { shares }) };
}

function checkDistinct(audiences: readonly Audience[]): void {
  const definitions = audiences.map(({ expression }) => JSON.stringify(expression));
  const repeated = audiences.find((_, at) => definitions.indexOf(definitions[at]!) < at);
  if (repeated) throw new UserError(`“${repeated.name}” is given twice: the audiences must differ`);
}

export const compareAudiences = defineTool({
  name: "compare_audiences",
  title: "Compare audiences or places",
  description:
    "Sets two to ten audiences or places side by side, and lists their differences and their similarities. Without a topic, " +
    "every question is examined. A difference has passed a significance test; a similarity has a gap whose whole 95% interval lies inside " +
    "the margin. Both allow for how many answers were examined. To compare periods, use trend.",
  input: z.object({
    audiences: z
      .array(audienceArgument)
      .min(2, "at least two audiences are required")
      .max(10, "there may be 10 audiences at most")
      .describe("Each is {id}, {expression, name?} or {location}."),
    topic: promptText("topic").optional().describe("In plain words. Default: the whole survey."),
    margin: z
      .int()
      .min(1)
      .max(20)
      .default(10)
      .describe("Alike means within this many points; fewer, for shares far from 50%."),
    dataset_codes: datasetCodes,
    ...scopeArguments,
    ...pageArguments(5, 20),
  }),
  output: z.object({
    ...outcomeFields,
    differences: z.array(findingSchema),
    similarities: z.array(findingSchema),
    next_offset: z.number().optional(),
  }),
  readOnly: true,
  idempotent: true,
  async run(input, context) {
    const { setting, reading } = await readTopic(
      await settingsWith(context.view, input, input.audiences),
      input.topic,
      context.models,
    );
    checkDistinct(setting.audiences);
    const answer = await compare(context, setting, input.topic ?? WHOLE_SURVEY, reading, input);
    const { differences, similarities } = answer;
    const found = `${counted(differences.length, "difference")} and ${counted(similarities.length, "similarity", "similarities")}`;
    return {
      ...outcome(answer, `${found} from ${setting.survey.dataset.name}.`),
      differences: differences.map((compared) => findingReply(compared, context.publicUrl)),
      similarities: similarities.map((compared) => findingReply(compared, context.publicUrl)),
      ...(answer.hasMore && { next_offset: input.offset + input.limit }),
      sources: answer.sources,
    };
  },
});
