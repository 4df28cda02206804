import { named } from "../analysis/sources.js";
import { namesOf } from "../analysis/wording/caveats.js";
import { quoted } from "../analysis/wording/labels.js";
import { BY_LOCATION } from "../language/question/breakdown.js";
import type { Intent } from "../language/question/intents.js";
import { SIZE } from "../language/question/topic.js";
import type { TopicReading } from "../language/readings.js";
import { questionsIn } from "../survey/resolve-expression.js";
import { listed, slug } from "../survey/text.js";
import { intentOf } from "./answers/answer.js";
import { subjectOf } from "./answers/subject.js";
import type { Reading } from "./contract.js";
import { isEveryone } from "./groups.js";
import type { Interpretation } from "./interpret.js";

const MOST_QUESTIONS = 5;

/** Each takes the topic, and then the audiences. */
const INTENT_WORDS: Record<Intent, (topic: string, whom: string) => string> = {
  differences: (topic, whom) => `how ${whom} differ from everyone else on ${topic}`,
  preference: (topic, whom) => `the commonest answers of ${whom} on ${topic}`,
  rarity: (topic, whom) => `the rarest answers of ${whom} on ${topic}`,
  mean: (topic, whom) => `the mean of ${topic} among ${whom}`,
  distribution: (topic, whom) => `the distribution of ${topic} among ${whom}`,
  share: (topic, whom) => `the share of ${whom} who ${topic}`,
  profile: (_, whom) => `a profile of ${whom}`,
  comparison: (topic, whom) => `a comparison of ${whom} on ${topic}`,
  trend: (topic, whom) => `change over time in ${topic} among ${whom}`,
  targets: (topic, whom) => `whom to target for ${topic}, among ${whom}`,
  segments: (topic, whom) => `segments of ${whom} on ${topic}`,
  sample: (_, whom) => `the sample of ${whom}`,
  questions: (topic) => `the questions on ${topic}`,
};

function matchesOf(topic: TopicReading | undefined): Reading["questions"] {
  const matches = topic?.kind === "topic" ? topic.matches.slice(0, MOST_QUESTIONS) : [];
  return matches.map(({ code, label }) => ({ code, name: label }));
}

export function readingOf(read: Interpretation): Reading {
  const { thread, setting, groups, topic, doers, breakdown } = read;
  const { survey, scope, inaccessibleLocations, missingWaves } = setting;
  const { dataset } = survey;
  const by = thread.breakdown && (matchesOf(breakdown)[0] ?? { code: thread.breakdown, name: thread.breakdown });
  return {
    dataset: named(dataset),
    audiences: groups.map((group) => {
      if ("refusal" in group) return { name: group.text, description: group.refusal };
      const { id, name, description } = group.audience;
      return { id, name, description };
    }),
    topic: thread.topic,
    questions: doers
      ? questionsIn(dataset, doers.expression).map(({ code, label }) => ({ code, name: label }))
      : matchesOf(topic),
    locations: [
      ...dataset.locations.filter(({ code }) => scope.locations.includes(code)),
      ...inaccessibleLocations,
    ].map(named),
    waves: [
      ...dataset.waves.filter(({ code }) => scope.waves.includes(code)).map(named),
      ...missingWaves.map((name) => ({ code: slug(name), name })),
    ],
    intent: intentOf(read),
    ...(by && { breakdown: by }),
  };
}

/** What the figures are of: the one question that was counted, where there is one, and else the user's words. */
function askedOf({ intent, topic, breakdown }: Reading, read: Interpretation): string {
  const { thread, doers } = read;
  if (doers && thread.behaviour) return quoted(thread.behaviour);
  const subject = subjectOf(read);
  const [only, ...others] = subject.kind === "topic" && !doers ? subject.matches : [];
  const label = only && (!others.length || only.code === topic) ? only.label : undefined;
  if (topic) return quoted(label ?? thread.behaviour ?? topic);
  return breakdown && breakdown.code !== BY_LOCATION && intent !== "sample"
    ? quoted(breakdown.name)
    : "the whole survey";
}

function gistOf(reading: Reading, read: Interpretation, whom: string): string {
  const { intent, breakdown } = reading;
  const { thread, doers, groups } = read;
  const asked = askedOf(reading, read);
  if (thread.topic === SIZE && doers)
    return `the share of all respondents who are ${whom}${intent === "trend" ? ", over time" : ""}`;
  if (!read.complete && !thread.intent && thread.topic) return `${asked} among ${whom}`;
  if (intent === "share" && !doers && read.complete) return `the answers of ${whom} to ${asked}`;
  if (intent === "mean" && thread.need?.form === "promoter") return `the Net Promoter Score on ${asked} among ${whom}`;
  if (intent === "comparison" && breakdown && groups.length < 2)
    return `${asked === "the whole survey" ? "a profile of" : `${asked} among`} ${whom}`;
  return INTENT_WORDS[intent](asked, whom);
}

/** The reading in sentences, with what each audience takes. `counted` are the waves that the figures come from. */
export function readingInWords(reading: Reading, read: Interpretation, counted: Reading["waves"] = []): string[] {
  const { dataset, locations, breakdown, topic, intent } = reading;
  const { groups, doers, setting } = read;
  const isOfOneWave = counted.length === 1 && setting.survey.dataset.waves.length > 1;
  const waves = isOfOneWave && !reading.waves.length ? counted : reading.waves;
  const whom =
    listed(groups.map((group) => ("audience" in group ? group.audience.phrase : quoted(group.text)))) ||
    "all respondents";
  const isEverywhere =
    read.thread.places.length === 1 &&
    locations.length > 1 &&
    locations.length === setting.survey.dataset.locations.length;
  const isByPlace = breakdown?.code === BY_LOCATION;
  const splits = isByPlace ? locations.length !== 1 : breakdown && (topic || intent === "sample");
  const parts = [
    gistOf(reading, read, whom),
    splits && `by ${isByPlace ? "location" : quoted(breakdown!.name)}`,
    locations.length > 0 && !isEverywhere && `in ${namesOf(locations)}`,
    waves.length > 0 && `in ${namesOf(waves)}`,
    `from ${dataset.name}`,
  ];
  const definitions = groups.flatMap((group) => {
    if (!("audience" in group)) return [];
    const { name, description } = group.audience;
    return `${quoted(name)}: ${isEveryone(group, setting) ? "Everyone in the survey." : description}`;
  });
  const ofDoers = doers ? [`${quoted(doers.name)}: ${doers.description}`] : [];
  return [`Read as: ${parts.filter(Boolean).join(", ")}.`, ...new Set([...definitions, ...ofDoers])];
}
