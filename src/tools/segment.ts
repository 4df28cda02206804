import { z } from "zod";
import { settingsWith, soleSetting } from "../analysis/audiences/given.js";
import { readTopic } from "../analysis/insights/read-topic.js";
import type { Segment } from "../analysis/segments/describe.js";
import { findSegments, type SegmentSubject } from "../analysis/segments/find-segments.js";
import type { Solution } from "../analysis/segments/solve.js";
import type { Setting } from "../analysis/setting.js";
import { tenths } from "../analysis/wording/numbers.js";
import { UserError } from "../survey/errors.js";
import { MAX_SEGMENTS } from "../survey/expression-schema.js";
import { itemsOf, questionOf } from "../survey/lookup.js";
import type { Question } from "../survey/question.js";
import { counted } from "../survey/text.js";
import { outcome, outcomeFields, seedArgument } from "./analyst-reply.js";
import { codeList, datasetCodes, promptText, scopeArguments } from "./arguments.js";
import { audienceArgument } from "./audience-argument.js";
import { type Context, defineTool } from "./tool.js";

const input = z.object({
  topic: promptText("topic").optional().describe("Cluster on this topic's questions, in plain words."),
  questions: codeList.optional().describe("In place of topic: codes of questions or grids, from explore_taxonomy."),
  audience: audienceArgument.optional().describe("Segment only these people: {id}, {expression} or {location}."),
  k: z.int().min(2).max(MAX_SEGMENTS).optional().describe("How many segments. Default: the best of two to six."),
  seed: seedArgument,
  dataset_codes: datasetCodes,
  ...scopeArguments,
});

const segmentSchema = z.object({
  id: z.string().describe("An audience id, for any other tool. save_audience keeps it, and can rename it."),
  name: z.string(),
  percentage: z.number().optional().describe("Of all who are in a segment."),
  sample: z.number().optional(),
  universe_size: z.number().optional(),
  profile: z.array(z.string()).describe("The answers that define it. They are true by construction, so untested."),
  demographics: z.array(z.string()).describe("Tested differences from everyone."),
});

const evidenceSchema = z.object({
  k: z.number(),
  stable: z.boolean(),
  stability: z.number().optional().describe("From 0 to 1: how well the least stable segment recurs in random halves."),
  shuffled_stability: z.number().optional().describe("The same for answers with no structure."),
  explained_percentage: z.number(),
  shuffled_explained_percentage: z.number(),
  distinct: z.boolean().optional().describe("False where the segments shade into one another."),
});

function segmentReply({ audience, size, percentage, profile, demographics }: Segment): z.infer<typeof segmentSchema> {
  const figures = {
    percentage: percentage && tenths(percentage),
    sample: size.sample,
    universe_size: size.universe && Math.round(size.universe),
  };
  return { id: audience.id, name: audience.name, ...figures, profile, demographics };
}

function evidenceReply({ fit, verdict, stability, explained, distinct }: Solution): z.infer<typeof evidenceSchema> {
  const hundredths = (value?: number): number | undefined => value && Number(value.toFixed(2));
  return {
    k: fit.k,
    stable: verdict === "stable",
    stability: hundredths(stability?.real),
    shuffled_stability: hundredths(stability?.shuffled),
    explained_percentage: tenths(100 * explained.real),
    shuffled_explained_percentage: tenths(100 * explained.shuffled),
    distinct,
  };
}

async function read(
  given: z.output<typeof input>,
  { view, models }: Context,
): Promise<{ setting: Setting; reading: SegmentSubject }> {
  const { topic, questions: codes = [], audience } = given;
  if (Boolean(topic) === codes.length > 0) throw new UserError("give one of topic and questions");
  const named = ({ survey: { dataset } }: Setting): Question[] =>
    codes.flatMap((code) => (itemsOf(dataset, code).length ? itemsOf(dataset, code) : questionOf(dataset, code)));
  const settings = await settingsWith(view, given, audience ? [audience] : [], named);
  if (topic) return readTopic(settings, topic, models);
  const setting = soleSetting(settings);
  return { setting, reading: { kind: "questions", questions: [...new Set(named(setting))] } };
}

export const segment = defineTool({
  name: "segment",
  title: "Discover segments",
  description:
    "Clusters respondents on a topic's questions, or on named ones, into named, sized and profiled segments. Each is an " +
    "audience for the other tools. Segments are given only if they recur in random halves of the sample and beat those " +
    "of shuffled answers; where there are no stable segments, that is the finding. Check that `questions` are the ones meant.",
  input,
  output: z.object({
    ...outcomeFields,
    segments: z.array(segmentSchema),
    evidence: evidenceSchema.optional(),
    questions: z.array(z.string()).describe("The codes of the questions that were clustered on."),
  }),
  readOnly: true,
  idempotent: true,
  async run(given, context) {
    const { setting, reading } = await read(given, context);
    const answer = await findSegments(context, setting, given.topic ?? given.questions!.join(", "), reading, given);
    const { segments, questions, solution, sources } = answer;
    const found = `${counted(segments.length, "segment")} on ${counted(questions.length, "question")}, from ${setting.survey.dataset.name}.`;
    return {
      ...outcome(answer, found),
      segments: segments.map(segmentReply),
      evidence: solution && evidenceReply(solution),
      questions: questions.map(({ code }) => code),
      sources,
    };
  },
});
