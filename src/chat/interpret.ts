import type { Means } from "../analysis/insights/answer-prompt.js";
import { type Setting, settingOn } from "../analysis/setting.js";
import type { Survey } from "../engine/engine.js";
import { readAudience } from "../language/audience/read-audience.js";
import { BY_LOCATION } from "../language/question/breakdown.js";
import { splitQuestion } from "../language/question/split-question.js";
import type { TopicReading } from "../language/readings.js";
import { readScope } from "../language/scope/read-scope.js";
import { findTopics, topicFit } from "../language/topics/find-topics.js";
import type { Audience, AudienceDefinition } from "../survey/records.js";
import { findLocation, findWave } from "../survey/scope.js";
import { breakdownQuestion } from "./breakdown.js";
import type { ChatRequest } from "./contract.js";
import { type Group, readGroups } from "./groups.js";
import { type Bearing, bearingOf, corrected, type Memory, NO_THREAD, nextThread, type Thread } from "./thread.js";

/** A turn as one dataset reads it. */
export interface Interpretation {
  thread: Thread;
  /** Its audiences are the groups that were read. */
  setting: Setting;
  groups: Group[];
  topic: TopicReading;
  /** Those who do what a share is asked of, where the survey can tell. */
  doers?: AudienceDefinition;
  /** The question to split the figures by, where the thread names one. */
  breakdown?: TopicReading;
  /** Whether the dataset has every part of the question. */
  complete: boolean;
  /** For choosing between datasets. */
  fit: number;
}

export interface Turn extends ChatRequest {
  earlier?: Memory;
  /** The audiences that the prompt may call by name. */
  known: readonly Audience[];
}

/** What each part adds to a dataset's fit. A missing place counts most, so that a refusal comes from the data of that place. */
const WORTH = { scope: 4, topic: 1, groups: 1, confidence: 0.3, doers: 0.3, waves: 0.3 };

export function bearingOn({ dataset }: Survey, { prompt, earlier, known }: Turn): Bearing {
  const hints = { earlierTopic: earlier?.topic, names: known.map(({ name }) => name) };
  return bearingOf(splitQuestion(prompt, dataset, readScope(prompt, dataset), hints));
}

function threadOf({ dataset }: Survey, { prompt, earlier, known, docked_audiences = [], reading }: Turn): Thread {
  const before = earlier ?? NO_THREAD;
  const scope = readScope(prompt, dataset, {
    locations: before.places.flatMap(({ locations }) => locations).flatMap((name) => findLocation(dataset, name) ?? []),
    waves: before.waves.flatMap((name) => findWave(dataset, name) ?? []),
  });
  const split = splitQuestion(prompt, dataset, scope, {
    earlierTopic: earlier?.topic,
    names: known.map(({ name }) => name),
  });
  return corrected(nextThread(split, scope, before, docked_audiences), reading);
}

async function doersOf(
  { behaviour }: Thread,
  { survey, scope }: Setting,
  { models }: Means,
): Promise<AudienceDefinition | undefined> {
  const reading = behaviour ? await readAudience(`people who ${behaviour}`, survey, models, scope) : undefined;
  return reading && "audience" in reading ? reading.audience : undefined;
}

export async function interpret(survey: Survey, turn: Turn, means: Means): Promise<Interpretation> {
  const thread = threadOf(survey, turn);
  const location_codes = thread.places.flatMap(({ name, locations }) => (locations.length ? locations : name));
  const scoped = settingOn(survey, [], { location_codes, wave_codes: thread.waves });
  const splits = thread.breakdown !== undefined && thread.breakdown !== BY_LOCATION;
  const [groups, topic, doers, breakdown] = await Promise.all([
    readGroups(thread.groups, scoped, means, turn.known),
    thread.topic ? findTopics(thread.topic, survey, means.models) : ({ kind: "profile", favoured: [] } as TopicReading),
    doersOf(thread, scoped, means),
    splits ? breakdownQuestion(thread.breakdown!, survey, means.models) : undefined,
  ]);
  const read = groups.filter((group) => "audience" in group);
  const { waves, locations } = survey.dataset;
  const covered = topic.kind !== "uncovered" || doers !== undefined;
  const parts = {
    scope: scoped.lacking ? 0 : 1 - 0.1 * Math.min(1, scoped.inaccessibleLocations.length),
    topic: Number(covered) + topicFit(topic) + (breakdown ? Math.min(0.5, topicFit(breakdown) * 2) : 0),
    groups: Number(read.length === groups.length),
    confidence: Math.min(1, ...read.map(({ confidence }) => confidence)),
    doers: Number(doers !== undefined),
    waves: Number(
      (thread.intent !== "trend" || waves.length > 1) && (thread.breakdown !== BY_LOCATION || locations.length > 1),
    ),
  };
  return {
    thread,
    setting: { ...scoped, audiences: read.map(({ audience }) => audience) },
    groups,
    topic,
    doers,
    breakdown,
    complete: !scoped.lacking && covered && read.length === groups.length && breakdown?.kind !== "uncovered",
    fit: Object.entries(WORTH).reduce((sum, [part, worth]) => sum + worth * parts[part as keyof typeof WORTH], 0),
  };
}
