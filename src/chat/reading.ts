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
import type { Reading } from "./contract.js";
import type { Interpretation } from "./interpret.js";

const MOST_QUESTIONS = 5;

/** Each takes the topic, and then the audiences. */
const INTENT_WORDS: Record<Intent, (topic: string, whom: string) => string> = {
  differences: (topic, whom) => `how ${whom} differ from everyone else on ${topic}`,
  preference: (topic, whom) => `the commonest answers of ${whom} on ${topic}`,
  distribution: (topic, whom) => `the distribution of ${topic} among ${whom}`,
  share: (topic, whom) => `the share of ${whom} who ${topic}`,
  profile: (_, whom) => `a profile of ${whom}`,
  comparison: (topic, whom) => `a comparison of ${whom} on ${topic}`,
  trend: (topic, whom) => `change over time in ${topic} among ${whom}`,
  targets: (topic, whom) => `whom to target for ${topic}, among ${whom}`,
  segments: (topic, whom) => `segments of ${whom} on ${topic}`,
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

/** The reading in sentences, with what each audience takes. */
export function readingInWords(reading: Reading, { groups, doers, thread }: Interpretation): string[] {
  const { dataset, locations, waves, intent, breakdown, questions } = reading;
  const whom =
    listed(groups.map((group) => ("audience" in group ? group.audience.phrase : quoted(group.text)))) ||
    "all respondents";
  const asked = thread.behaviour ?? questions.find(({ code }) => code === reading.topic)?.name ?? reading.topic;
  const splits = breakdown && (reading.topic || breakdown.code === BY_LOCATION);
  const topic = asked ? quoted(asked) : breakdown && !splits ? quoted(breakdown.name) : "the whole survey";
  const parts = [
    thread.topic === SIZE && doers
      ? `the share of all respondents who are ${whom}${intent === "trend" ? ", over time" : ""}`
      : INTENT_WORDS[intent](topic, whom),
    splits && `by ${breakdown.code === BY_LOCATION ? "location" : quoted(breakdown.name)}`,
    locations.length > 0 && `in ${namesOf(locations)}`,
    waves.length > 0 && `in ${namesOf(waves)}`,
    `from ${dataset.name}`,
  ];
  const defined = [
    ...groups.flatMap((group) => ("audience" in group ? group.audience : [])),
    ...(doers ? [doers] : []),
  ];
  return [
    `Read as: ${parts.filter(Boolean).join(", ")}.`,
    ...[...new Set(defined)].map(({ name, description }) => `${quoted(name)}: ${description}`),
  ];
}
