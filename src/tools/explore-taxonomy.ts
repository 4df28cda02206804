import { z } from "zod";
import { bestSetting, candidateSettings, type Setting } from "../analysis/setting.js";
import { named, namedSchema, sourcesSchema } from "../analysis/sources.js";
import { type Models, wordsOnlyNote } from "../language/models.js";
import type { TopicMatch, TopicReading } from "../language/readings.js";
import { findTopics, topicFit } from "../language/topics/find-topics.js";
import { askedIn, attributesOf, describeMatch, overviewOf } from "../language/topics/taxonomy.js";
import { counted, listed } from "../survey/text.js";
import { datasetCodes, enforcedAudiences, promptText, scopeArguments } from "./arguments.js";
import { defineTool } from "./tool.js";

const QUESTIONS = { usual: 5, most: 30 };
const ATTRIBUTES = { usual: 10, most: 50 };

function countOf(what: string, { usual, most }: typeof QUESTIONS): z.ZodOptional<z.ZodNumber> {
  return z
    .number()
    .int()
    .min(0)
    .optional()
    .describe(`How many ${what} to give, up to ${most}. Omitted or 0 means ${usual}.`);
}

const limited = (count: number | undefined, { usual, most }: typeof QUESTIONS): number =>
  Math.min(count || usual, most);

const output = z.object({
  dataset: namedSchema,
  audiences: sourcesSchema.shape.audiences,
  questions: z.array(
    z.object({ code: z.string(), label: z.string(), description: z.string(), columns: z.array(z.string()) }),
  ),
  attributes: z.array(
    z.object({ text: z.string(), question: z.string(), datapoint: z.string(), suffix: z.string().optional() }),
  ),
  message: z.string(),
  error: z.enum(["scope_unavailable", "topic_not_covered", "topic_not_in_scope"]).optional(),
});

interface Found {
  matches: TopicMatch[];
  notes: string[];
  error?: z.infer<typeof output>["error"];
  fit: number;
}

/** Any dataset that has an answer fits better. Of the others, the one that comes `nearest`, from 0 to 1, is named. */
function failure(error: Found["error"], note: string, nearest = 0): Found {
  return { matches: [], notes: [note], error, fit: nearest - 1 };
}

function labelsOf(matches: readonly TopicMatch[]): string {
  return listed(matches.slice(0, 3).map(({ label }) => `"${label}"`));
}

async function explore(prompt: string, setting: Setting, models: Models): Promise<Found> {
  if (setting.lacking) return failure("scope_unavailable", setting.lacking);
  const { dataset } = setting.survey;
  const reading = await findTopics(prompt, setting.survey, models, setting.audiences);
  if (reading.kind === "uncovered") {
    const nearest = reading.nearest.length ? ` The nearest that it has: ${labelsOf(reading.nearest)}.` : "";
    return failure(
      "topic_not_covered",
      `${dataset.name} has no question on "${prompt}".${nearest}`,
      reading.nearest[0]?.relevance,
    );
  }
  const all = reading.kind === "topic" ? reading.matches : overviewOf(dataset, reading.favoured);
  const matches = askedIn(all, dataset, setting.scope, setting.audiences);
  if (!matches.length) {
    const whom = setting.audiences.length
      ? "of these audiences in the locations and waves given"
      : "in the locations and waves given";
    return failure(
      "topic_not_in_scope",
      `${dataset.name} has ${labelsOf(all)}, but did not ask that ${whom}.`,
      topicFit(reading),
    );
  }
  return { matches, notes: notesOn(reading, setting), fit: topicFit(reading) };
}

function notesOn(
  reading: TopicReading,
  { survey: { dataset }, inaccessibleLocations, missingWaves }: Setting,
): string[] {
  const lacking = [...inaccessibleLocations.map(({ name }) => name), ...missingWaves];
  const general = reading.kind === "profile" && !reading.favoured.length;
  return [
    general &&
      `The prompt names no topic, so these are the first of the ${counted(dataset.questions.length, "question")} in ${dataset.name}.`,
    lacking.length > 0 && `There is no data for ${listed(lacking, "or")}.`,
  ].filter((note) => note !== false);
}

export const exploreTaxonomy = defineTool({
  name: "explore_taxonomy",
  title: "Explore the questionnaire",
  description:
    "Finds what a survey asked about a topic: its questions, and answers whose codes can go in an audience's expression. " +
    "It gives no figures. Use it to see whether a topic is covered, or to find the survey's own words after an audience " +
    "or an insight was refused. Where `error` is set, nothing fits, and `message` says why and names the nearest questions.",
  input: z.object({
    prompt: promptText("prompt").describe(
      "The topic alone. Audiences, places and periods have arguments of their own.",
    ),
    dataset_codes: datasetCodes,
    enforced_audiences: enforcedAudiences.describe(
      "Audience ids. Only questions that were asked beside theirs are given.",
    ),
    location_codes: scopeArguments.location_codes,
    wave_codes: scopeArguments.wave_codes.describe("Codes from global_filters, or names. Default: every wave."),
    questions_k: countOf("questions", QUESTIONS),
    attributes_k: countOf("answers", ATTRIBUTES),
  }),
  output,
  readOnly: true,
  idempotent: true,
  async run(input, { view, models }) {
    const { setting, reading } = await bestSetting(
      await candidateSettings(view, input),
      (candidate) => explore(input.prompt, candidate, models),
      ({ fit }) => fit,
    );
    const { dataset } = setting.survey;
    const matches = reading.matches.slice(0, limited(input.questions_k, QUESTIONS));
    return {
      dataset: named(dataset),
      audiences: setting.audiences.map(({ id, name, description }) => ({ id, name, description })),
      questions: matches.map((match) => describeMatch(match, dataset)),
      attributes: attributesOf(matches, limited(input.attributes_k, ATTRIBUTES)),
      message: [...reading.notes, await wordsOnlyNote(models)].filter(Boolean).join(" "),
      ...(reading.error && { error: reading.error }),
    };
  },
});
