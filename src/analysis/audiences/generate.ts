import { readAudience } from "../../language/audience/read-audience.js";
import { type Models, wordsOnlyNote } from "../../language/models.js";
import type { AudienceReading, Candidate } from "../../language/readings.js";
import type { View } from "../../store/view.js";
import type { Setting } from "../setting.js";
import { identified } from "./identify.js";
import { type SizedAudience, sized } from "./sized.js";

export type Generated = { text: string; setting: Setting } & (
  | SizedAudience
  | { refusal: string; nearest: Candidate[] }
);

interface Means {
  view: View;
  models: Models;
  signal?: AbortSignal;
}

function confidenceOf(reading: AudienceReading): number {
  return "audience" in reading ? 1 + reading.confidence : 0;
}

async function read(text: string, { survey, scope, lacking }: Setting, models: Models): Promise<AudienceReading> {
  return lacking ? { refusal: lacking, nearest: [] } : readAudience(text, survey, models, scope);
}

async function settle(
  text: string,
  reading: AudienceReading,
  setting: Setting,
  { view, models, signal }: Means,
): Promise<Generated> {
  if ("refusal" in reading) {
    const refusal = [reading.refusal, await wordsOnlyNote(models)].filter(Boolean).join(" ");
    return { text, setting, refusal, nearest: reading.nearest };
  }
  const owner = view.caller.id ?? view.caller.name;
  const made = await sized(
    identified(reading.audience, setting.survey.dataset.code, "generated", owner),
    setting,
    signal,
  );
  return made.size.slices.length ? { text, setting, ...made } : { text, setting, refusal: made.note, nearest: [] };
}

/**
 * Reads, sizes and stores an audience for each description. They go to the dataset that reads them best as a set,
 * so that they can be compared; one that it cannot read goes to the next.
 */
export async function generateAudiences(
  texts: readonly string[],
  settings: readonly Setting[],
  means: Means,
): Promise<Generated[]> {
  const attempts = await Promise.all(
    settings.map(async (setting) => {
      const readings = await Promise.all(texts.map((text) => read(text, setting, means.models)));
      return { setting, readings, fit: readings.reduce((sum, reading) => sum + confidenceOf(reading), 0) };
    }),
  );
  attempts.sort((a, b) => b.fit - a.fit);
  const outcomes = await Promise.all(
    texts.map((text, position) => {
      const { setting, readings } =
        attempts.find((attempt) => "audience" in attempt.readings[position]!) ?? attempts[0]!;
      return settle(text, readings[position]!, setting, means);
    }),
  );
  await means.view.audiences.put(outcomes.flatMap((outcome) => ("audience" in outcome ? outcome.audience : [])));
  return outcomes;
}
