import { z } from "zod";
import { generateAudiences } from "../analysis/audiences/generate.js";
import { settingsWith } from "../analysis/audiences/given.js";
import { readTopic } from "../analysis/insights/read-topic.js";
import { candidateSettings, type Setting } from "../analysis/setting.js";
import type { Target } from "../analysis/targeting/confirm.js";
import { findTargets } from "../analysis/targeting/find-targets.js";
import { tenths } from "../analysis/wording/numbers.js";
import { UserError } from "../survey/errors.js";
import { counted } from "../survey/text.js";
import { outcome, outcomeFields, seedArgument, shareReply, shareSchema, WHOLE_SURVEY } from "./analyst-reply.js";
import { datasetCodes, promptText, scopeArguments } from "./arguments.js";
import { audienceArgument } from "./audience-argument.js";
import { type Context, defineTool } from "./tool.js";

const input = z.object({
  behaviour: promptText("behaviour")
    .optional()
    .describe('Those who have it, in plain words: "people who cycle every week".'),
  audience: audienceArgument.optional().describe("In place of behaviour: {id} or {expression, name?}."),
  topic: promptText("topic")
    .optional()
    .describe("Define the groups on this topic. Default: demographics and location."),
  whole_survey: z.boolean().default(false).describe("Define the groups on any question."),
  dataset_codes: datasetCodes,
  ...scopeArguments,
  limit: z.int().min(1).max(6).default(3),
  seed: seedArgument,
});

const groupSchema = z.object({
  id: z.string().describe("An audience id, for any other tool."),
  name: z.string(),
  text: z.string(),
  expression: z.unknown(),
  ...shareSchema.shape,
  baseline_percentage: z.number().describe("`percentage` is the group's share with the behaviour; this is everyone's."),
  index: z.number(),
  size_percentage: z.number().describe("The group, as a share of everyone in the behaviour's base."),
  reach_percentage: z.number().describe("The share of those with the behaviour who are in the group."),
});

function groupReply({ audience: { id, name, expression }, figure, size, text }: Target): z.infer<typeof groupSchema> {
  return {
    ...{ id, name, text, expression, ...shareReply(figure) },
    baseline_percentage: tenths(figure.baseline.percentage),
    index: Math.round(figure.index!),
    size_percentage: tenths(size),
    reach_percentage: tenths(figure.datapointPercentage!),
  };
}

async function settingsFor(given: z.output<typeof input>, context: Context): Promise<Setting[]> {
  const { behaviour, audience } = given;
  if (Boolean(behaviour) === Boolean(audience)) throw new UserError("give one of behaviour and audience");
  if (audience) return settingsWith(context.view, given, [audience]);
  const [read] = await generateAudiences([behaviour!], await candidateSettings(context.view, given), context);
  if ("refusal" in read!)
    throw new UserError(`${read.refusal} audience_generation lists the nearest audiences.`, "not_found");
  return [{ ...read!.setting, audiences: [read!.audience] }];
}

export const findAudiences = defineTool({
  name: "find_audiences",
  title: "Find whom to target",
  description:
    "Finds whom to target for a behaviour: groups, each defined by three conditions at most, in which it is common and that " +
    "hold many of those who have it. Their figures come from respondents held out of the search, so it does not flatter them. " +
    "Each is an audience for the other tools. Where nothing holds up, that is the finding.",
  input,
  output: z.object({ ...outcomeFields, groups: z.array(groupSchema) }),
  readOnly: true,
  idempotent: true,
  async run(given, context) {
    if (given.topic && given.whole_survey) throw new UserError("give a topic or whole_survey, not both");
    const { setting, reading } = await readTopic(await settingsFor(given, context), given.topic, context.models);
    const prompt = given.whole_survey ? WHOLE_SURVEY : given.topic;
    const answer = await findTargets(context, setting, { ...given, topic: prompt ? { prompt, reading } : undefined });
    const found = `${counted(answer.targets.length, "group")} for ${setting.audiences[0]!.phrase}, from ${setting.survey.dataset.name}.`;
    return { ...outcome(answer, found), groups: answer.targets.map(groupReply), sources: answer.sources };
  },
});
