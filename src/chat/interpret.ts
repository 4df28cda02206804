import type { Means } from "../analysis/insights/answer-prompt.js";
import { type Setting, settingOn } from "../analysis/setting.js";
import type { Survey } from "../engine/engine.js";
import { readAudience } from "../language/audience/read-audience.js";
import { BY_LOCATION } from "../language/question/breakdown.js";
import { type Split, splitQuestion } from "../language/question/split-question.js";
import type { TopicReading } from "../language/readings.js";
import { readScope, type ScopeReading } from "../language/scope/read-scope.js";
import { findTopics, topicFit } from "../language/topics/find-topics.js";
import type { Audience, AudienceDefinition } from "../survey/records.js";
import { findLocation, findWave } from "../survey/scope.js";
import { breakdownQuestion } from "./answers/breakdown.js";
import type { ChatRequest } from "./contract.js";
import { nextThread } from "./follow-up.js";
import { type Group, readGroups } from "./groups.js";
import { corrected, locationsOf, type Memory, NO_THREAD, type Thread } from "./thread.js";

export interface Turn extends ChatRequest {
  earlier?: Memory;
  /** The audiences that the prompt may call by name. */
  known: readonly Audience[];
}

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
  /** Whether the question asks for something, and the dataset has every part of it. */
  complete: boolean;
}

const WHOLE_SURVEY: TopicReading = { kind: "profile", favoured: [] };

export function readSentence(
  { dataset }: Survey,
  { prompt, earlier, known }: Turn,
): { split: Split; scope: ScopeReading } {
  const { places, waves } = earlier ?? NO_THREAD;
  const scope = readScope(prompt, dataset, {
    locations: places.flatMap(({ locations }) => locations.flatMap((name) => findLocation(dataset, name) ?? [])),
    waves: waves.flatMap((name) => findWave(dataset, name) ?? []),
  });
  return { scope, split: splitQuestion(prompt, dataset, scope, { earlier, names: known.map(({ name }) => name) }) };
}

async function doersOf(
  { behaviour, intent, topic }: Thread,
  { survey, scope }: Setting,
  { models }: Means,
): Promise<AudienceDefinition | undefined> {
  const wanted =
    intent === "targets" && topic
      ? ["use", "own", "buy", "are interested in", "like"].map((verb) => `${verb} ${topic}`)
      : [];
  for (const doing of behaviour ? [behaviour] : intent === "share" && topic ? [topic] : [...wanted]) {
    const reading = await readAudience(`people who ${doing}`, survey, models, scope);
    if ("audience" in reading) return reading.audience;
  }
  return undefined;
}

export async function interpret(survey: Survey, turn: Turn, means: Means): Promise<Interpretation> {
  const { earlier = NO_THREAD, docked_audiences = [], reading, known } = turn;
  const { split, scope } = readSentence(survey, turn);
  const thread = corrected(nextThread({ split, scope, earlier }, docked_audiences), reading);
  const scoped = settingOn(survey, [], { location_codes: locationsOf(thread), wave_codes: thread.waves });
  const [groups, topic, doers, breakdown] = await Promise.all([
    readGroups(thread.groups, scoped, means, known),
    thread.topic ? findTopics(thread.topic, survey, means.models) : WHOLE_SURVEY,
    doersOf(thread, scoped, means),
    thread.breakdown && thread.breakdown !== BY_LOCATION
      ? breakdownQuestion(thread.breakdown, survey, means.models)
      : undefined,
  ]);
  const audiences = groups.flatMap((group) => ("audience" in group ? group.audience : []));
  const asks = Boolean(
    thread.topic ||
      groups.length ||
      thread.breakdown ||
      thread.intent === "trend" ||
      split.wholeSurvey ||
      split.more ||
      reading,
  );
  const covered = (topic.kind !== "uncovered" || doers !== undefined) && breakdown?.kind !== "uncovered";
  const complete = asks && covered && !scoped.lacking && audiences.length === groups.length;
  return { thread, setting: { ...scoped, audiences }, groups, topic, doers, breakdown, complete };
}

/** How well a dataset serves a turn. A missing place counts most, so that a refusal comes from the data on that place. */
export function fitOf({ thread, setting, groups, topic, doers, breakdown, complete }: Interpretation): number {
  const { waves, locations } = setting.survey.dataset;
  const questions = topic.kind === "topic" ? topic.matches.flatMap((match) => match.questions).length : 0;
  const canVary =
    (thread.intent !== "trend" || waves.length > 1) && (thread.breakdown !== BY_LOCATION || locations.length > 1);
  const parts: [worth: number, held: boolean | number][] = [
    [4, !setting.lacking],
    [0.4, !setting.inaccessibleLocations.length],
    [1, complete],
    [1, topic.kind !== "uncovered" || doers !== undefined],
    [1, topicFit(topic)],
    [0.15, Math.min(1, questions / 5)],
    [0.5, breakdown ? Math.min(1, 2 * topicFit(breakdown)) : 0],
    [1, setting.audiences.length === groups.length],
    [0.3, Math.min(1, ...groups.map((group) => ("audience" in group ? group.confidence : 0)))],
    [0.3, doers !== undefined],
    [0.5, canVary],
  ];
  return parts.reduce((sum, [worth, held]) => sum + worth * Number(held), 0);
}
