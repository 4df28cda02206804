import type { Survey } from "../../engine/engine.js";
import type { Models } from "../models.js";
import type { TopicMatch, TopicReading } from "../readings.js";
import { demographicsOf } from "./demographics.js";
import { mergeMatches } from "./matches.js";
import { matchesByName, rankQuestions } from "./rank.js";
import { COVERED } from "./relevance.js";
import { type NamedAudience, subjectOf } from "./subject.js";

const NEAREST = 3;
/** A question rides with the best match only where it is nearly as relevant, or is strong in its own right. */
const SHARE_OF_BEST = 0.62;
const STRONG = 0.5;

/** The questions that a prompt is about. Where it repeats the name of one of `audiences`, that is no part of the topic. */
export async function findTopics(
  text: string,
  { dataset }: Pick<Survey, "dataset">,
  models: Models,
  audiences: readonly NamedAudience[] = [],
): Promise<TopicReading> {
  const { topics, demographic, sweeping } = subjectOf(text, dataset, audiences);
  const ranked = await Promise.all(topics.map((topic, at) => rankQuestions(topic, at > 0, dataset, models)));
  const matches = mergeMatches([matchesByName(text, dataset), ...ranked.map(closeEnough)]);
  if (demographic) {
    const alsoNamed = matches.flatMap((match) => match.questions);
    return { kind: "profile", favoured: [...new Set([...demographicsOf(dataset), ...alsoNamed])] };
  }
  if (matches.length) return { kind: "topic", matches };
  return sweeping
    ? { kind: "profile", favoured: [] }
    : { kind: "uncovered", nearest: mergeMatches(ranked).slice(0, NEAREST) };
}

/** How well a dataset covers a prompt, for choosing between datasets. */
export function topicFit(reading: TopicReading): number {
  if (reading.kind === "uncovered") return 0;
  return reading.kind === "profile" ? COVERED : Math.max(...reading.matches.map(({ relevance }) => relevance));
}

function closeEnough(ranked: readonly TopicMatch[]): TopicMatch[] {
  const least = Math.max(COVERED, Math.min(STRONG, SHARE_OF_BEST * (ranked[0]?.relevance ?? 0)));
  return ranked.filter(({ relevance }) => relevance >= least);
}
