import { z } from "zod";
import { settingsWith, soleSetting } from "../analysis/audiences/given.js";
import { readTopic } from "../analysis/insights/read-topic.js";
import type { Setting } from "../analysis/setting.js";
import { answerTrend } from "../analysis/trends/answer-trend.js";
import type { TrendSubject } from "../analysis/trends/find-trends.js";
import { questionSubject } from "../analysis/trends/subject.js";
import type { TopicReading } from "../language/readings.js";
import { UserError } from "../survey/errors.js";
import { counted } from "../survey/text.js";
import { outcome, outcomeFields, pageArguments, WHOLE_SURVEY } from "./analyst-reply.js";
import { codeList, datasetCodes, promptText, scopeArguments } from "./arguments.js";
import { audienceArgument, shortText } from "./audience-argument.js";
import { type Context, defineTool } from "./tool.js";
import { meanReply, meanSchema, trendReply, trendSchema } from "./trend-reply.js";

const input = z.object({
  topic: promptText("topic").optional().describe("What moved on this topic, in plain words."),
  question: shortText.optional().describe("A question's or grid's code, from explore_taxonomy."),
  datapoint: shortText.optional().describe("With question: one answer or net; in a grid, one item."),
  suffix: shortText.optional().describe("With a grid's item: one answer or net."),
  size_of: audienceArgument.optional().describe("Follow this audience's share of people: {id} or {expression}."),
  audience: audienceArgument.optional().describe("Count within this audience: {id}, {expression} or {location}."),
  dataset_codes: datasetCodes,
  location_codes: scopeArguments.location_codes,
  wave_codes: codeList
    .optional()
    .describe("Two or more codes or names. Default: every wave. Omit it unless periods were named."),
  ...pageArguments(5, 20),
});

async function read(
  given: z.output<typeof input>,
  { view, models }: Context,
): Promise<{ setting: Setting; reading: TrendSubject | TopicReading }> {
  const { topic, question, size_of: members, audience } = given;
  if ([topic, question, members].filter(Boolean).length > 1)
    throw new UserError("give one of topic, question and size_of");
  if (!question && (given.datapoint || given.suffix)) throw new UserError("a datapoint or suffix needs its question");
  const subjectIn = ({ survey }: Setting): TrendSubject => questionSubject(survey.dataset, question!, given);
  const audiences = [members, audience].filter((named) => named !== undefined);
  const settings = await settingsWith(view, given, audiences, question ? subjectIn : undefined);
  if (!question && !members) {
    const repeated = settings.filter(({ survey }) => survey.dataset.waves.length > 1);
    return readTopic(repeated.length ? repeated : settings, topic, models);
  }
  const setting = soleSetting(settings);
  if (question) return { setting, reading: subjectIn(setting) };
  const [first, ...rest] = setting.audiences;
  return { setting: { ...setting, audiences: rest }, reading: { kind: "size", members: first! } };
}

export const trend = defineTool({
  name: "trend",
  title: "Follow change over time",
  description:
    "Gives shares, and the mean of a number or scale, wave by wave, with 95% intervals and tested changes. Follow a topic, a question or one answer, or an " +
    'audience\'s size; with none of these it answers "what moved most?" on the whole survey. It uses only the locations ' +
    "that all of the waves share, and names those dropped. A wave that did not ask is a gap. Call a change a rise or a " +
    'fall only where its verdict is "up" or "down".',
  input,
  output: z.object({
    ...outcomeFields,
    mean: meanSchema.optional().describe("Where one number or scale was asked about."),
    trends: z.array(trendSchema),
    next_offset: z.number().optional(),
  }),
  readOnly: true,
  idempotent: true,
  async run(given, context) {
    const { setting, reading } = await read(given, context);
    const named =
      reading.kind === "size" ? reading.members.name : reading.kind === "question" && reading.question.label;
    const answer = await answerTrend(
      context,
      setting,
      named || (given.topic ?? given.question ?? WHOLE_SURVEY),
      reading,
      given,
    );
    return {
      ...outcome(answer, `${counted(answer.trends.length, "trend")} from ${setting.survey.dataset.name}.`),
      ...(answer.mean && { mean: meanReply(answer.mean) }),
      trends: answer.trends.map((found) => trendReply(found, context.publicUrl)),
      ...(answer.hasMore && { next_offset: given.offset + given.limit }),
      sources: answer.sources,
    };
  },
});
