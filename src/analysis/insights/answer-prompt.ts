import { randomUUID } from "node:crypto";
import { type Models, wordsOnlyNote } from "../../language/models.js";
import type { TopicReading } from "../../language/readings.js";
import type { View } from "../../store/view.js";
import type { Insight } from "../../survey/records.js";
import type { Setting } from "../setting.js";
import { type Sources, sourcesOf } from "../sources.js";
import { notCovered, type SoftFailure } from "./failures.js";
import { type Found, findInsights, type InsightOptions } from "./find-insights.js";
import { slicesOf } from "./finding.js";
import { notesOn } from "./notes.js";
import { readTopic } from "./read-topic.js";

/** One prompt's insights, stored. */
export interface PromptAnswer {
  /** The id of the stored result. */
  id: string;
  setting: Setting;
  insights: Insight[];
  hasMore: boolean;
  sources: Sources;
  /** Sentences that must be shown with the insights, or with the failure. */
  notes: string[];
  failure?: SoftFailure;
}

export interface Means {
  view: View;
  models: Models;
  signal?: AbortSignal;
}

const NOTHING: Found = { insights: [], findings: [], hasMore: false };

async function outcomeOf(
  prompt: string,
  { survey, audiences, scope, lacking }: Setting,
  reading: TopicReading,
  options: InsightOptions,
): Promise<Found | SoftFailure> {
  if (lacking) return { error: "scope_unavailable", message: lacking };
  if (reading.kind === "uncovered") return notCovered(survey.dataset, prompt, reading.nearest);
  return findInsights(survey, { ...options, prompt, topic: reading, audiences, scope });
}

/** Finds and stores the insights for a prompt whose topic has been read already. */
export async function answerTopic(
  { view, models, signal }: Means,
  setting: Setting,
  prompt: string,
  reading: TopicReading,
  options: InsightOptions,
): Promise<PromptAnswer> {
  const { dataset } = setting.survey;
  const outcome = await outcomeOf(prompt, setting, reading, { signal, ...options });
  const failure = "error" in outcome ? outcome : undefined;
  const { insights, findings, hasMore } = "error" in outcome ? NOTHING : outcome;
  const slices = slicesOf(findings);
  const sources = sourcesOf(dataset, slices, setting.audiences, [prompt]);
  const result = {
    id: randomUUID(),
    dataset: dataset.code,
    version: dataset.version,
    locations: sources.locations.map(({ code }) => code),
    prompt,
    insights: insights.map(({ id }) => id),
  };
  await Promise.all([view.insights.put(insights), view.results.put([result])]);
  const own = failure || reading.kind === "uncovered" ? [] : notesOn(setting, reading, findings);
  const notes = [...own, await wordsOnlyNote(models)].filter((note) => note !== undefined);
  return { id: result.id, setting, insights, hasMore, sources, notes, failure };
}

/** Reads a prompt's topic, and answers it in the setting that covers it best. */
export async function answerPrompt(
  means: Means,
  settings: readonly Setting[],
  prompt: string,
  options: InsightOptions,
): Promise<PromptAnswer> {
  const { setting, reading } = await readTopic(settings, prompt, means.models);
  return answerTopic(means, setting, prompt, reading, options);
}
