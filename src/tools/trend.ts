import { z } from "zod";
import { settingsWith, soleSetting } from "../analysis/audiences/given.js";
import { insightUrl } from "../analysis/insights/insight-table.js";
import { readTopic } from "../analysis/insights/read-topic.js";
import type { Setting } from "../analysis/setting.js";
import { answerTrend } from "../analysis/trends/answer-trend.js";
import type { Trend, TrendSubject, Trends } from "../analysis/trends/find-trends.js";
import type { Change, Point } from "../analysis/trends/series.js";
import { questionSubject } from "../analysis/trends/subject.js";
import { hundredths, tenths } from "../analysis/wording/numbers.js";
import type { TopicReading } from "../language/readings.js";
import { UserError } from "../survey/errors.js";
import { codesOf } from "../survey/resolve-expression.js";
import { counted } from "../survey/text.js";
import { outcome, outcomeFields, pageArguments, shareReply, shareSchema, WHOLE_SURVEY } from "./analyst-reply.js";
import { codeList, datasetCodes, promptText, scopeArguments } from "./arguments.js";
import { audienceArgument, shortText } from "./audience-argument.js";
import { type Context, defineTool } from "./tool.js";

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

const changeSchema = z.object({
  points: z.number(),
  verdict: z.enum(["up", "down", "not_clear", "mix_of_locations"]),
});

export const pointSchema = z.object({
  wave: z.string(),
  gap: z.enum(["not_asked", "base_too_small"]).optional().describe("There is no figure, which is not a zero."),
  ...shareSchema.partial().shape,
  change: changeSchema.optional().describe("Since the last wave with a figure."),
});

const meanSchema = z.object({
  text: z.string(),
  question: z.string(),
  change: changeSchema.describe("From the first wave with a figure to the latest, in the question's own unit."),
  waves: z.array(pointSchema.omit({ percentage: true }).extend({ mean: z.number().optional() })),
});

const trendSchema = z.object({
  id: z.string().describe("For explore_insight."),
  text: z.string(),
  url: z.string(),
  question: z.string().optional(),
  datapoint: z.string().optional(),
  suffix: z.string().optional(),
  change: changeSchema.describe("From the first wave with a figure to the latest."),
  waves: z.array(pointSchema),
  dropped_locations: z.array(z.string()).optional().describe("Left out, since not every wave has them."),
});

function changeReply(
  { points, verdict }: Change,
  rounded: (value: number) => number = tenths,
): z.infer<typeof changeSchema> {
  const words = { clear: points > 0 ? "up" : "down", unclear: "not_clear", confounded: "mix_of_locations" } as const;
  return { points: rounded(points), verdict: words[verdict] };
}

export function pointReply(point: Point): z.infer<typeof pointSchema> {
  if ("gap" in point) return { wave: point.wave.name, gap: point.gap };
  const { wave, figure, change } = point;
  return {
    wave: wave.name,
    ...shareReply(figure),
    ...(change && { change: changeReply(change) }),
  };
}

function meanReply({ text, question, overall, points }: NonNullable<Trends["mean"]>): z.infer<typeof meanSchema> {
  const waves = points.map((point) => {
    if ("gap" in point) return pointReply(point);
    const { wave, figure, interval, change } = point;
    return {
      wave: wave.name,
      mean: hundredths(figure.mean),
      interval: { low: hundredths(interval.low), high: hundredths(interval.high) },
      base_sample: figure.sample,
      effective_base: Math.round(figure.effectiveBase),
      ...(change && { change: changeReply(change, hundredths) }),
    };
  });
  return { text, question: question.code, change: changeReply(overall, hundredths), waves };
}

function trendReply({ insight, series }: Trend, publicUrl: string): z.infer<typeof trendSchema> {
  return {
    id: insight.id,
    text: insight.text,
    url: insightUrl(publicUrl, insight),
    ...(!insight.trend?.members && codesOf(series.question, series.choice.code)),
    change: changeReply(series.overall),
    waves: series.points.map(pointReply),
    ...(series.dropped.length > 0 && { dropped_locations: series.dropped.map(({ name }) => name) }),
  };
}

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
