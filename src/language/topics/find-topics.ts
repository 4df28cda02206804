import type { Survey } from "../../engine/engine.js";
import type { Dataset } from "../../survey/dataset.js";
import type { Models } from "../models.js";
import type { TopicMatch, TopicReading } from "../readings.js";
import { type SearchIndex, searchIndexOf } from "../search/search-index.js";
import { termsOf } from "../words/terms.js";
import { demographicsOf } from "./demographics.js";
import { matchesOf, mergeMatches } from "./matches.js";
import { FACETS, FRAMING, SWEEPING } from "./prompt-words.js";
import { COVERED, judge } from "./relevance.js";
import { type NamedAudience, subjectOf } from "./subject.js";

const SHORTLIST = 150;
const NEAREST = 3;
/** A question rides with the best match only where it is nearly as relevant. */
const SHARE_OF_BEST = 0.62;

/** The questions that a prompt is about. Where it repeats the name of one of `audiences`, that is no part of the topic. */
export async function findTopics(
  text: string,
  { dataset }: Pick<Survey, "dataset">,
  models: Models,
  audiences: readonly NamedAudience[] = [],
): Promise<TopicReading> {
  const subject = subjectOf(text, dataset, audiences);
  const profile: TopicReading = { kind: "profile", favoured: subject.demographic ? demographicsOf(dataset) : [] };
  if (!subject.text) return profile;

  const index = await searchIndexOf(dataset, models);
  const ranked = await Promise.all([subject.text, ...subject.parts].map((topic) => rank(topic, index, dataset)));
  const matches = mergeMatches(ranked.map(closeEnough));
  if (subject.demographic)
    return {
      kind: "profile",
      favoured: [...new Set([...profile.favoured, ...matches.flatMap((match) => match.questions)])],
    };
  if (matches.length) return { kind: "topic", matches };
  const terms = termsOf(subject.text);
  if (terms.length && terms.every((term) => SWEEPING.has(term) || FRAMING.has(term))) return profile;
  return { kind: "uncovered", nearest: mergeMatches(ranked).slice(0, NEAREST) };
}

/** How well a dataset covers a prompt, for choosing between datasets. */
export function topicFit(reading: TopicReading): number {
  if (reading.kind === "uncovered") return 0;
  return reading.kind === "profile" ? COVERED : Math.max(...reading.matches.map(({ relevance }) => relevance));
}

function weigh(term: string): number {
  if (FRAMING.has(term)) return 0.1;
  return FACETS.has(term) ? 0.35 : 1;
}

async function rank(topic: string, index: SearchIndex, dataset: Dataset): Promise<TopicMatch[]> {
  const hits = await index.search(topic, { limit: SHORTLIST, broaden: true, weigh });
  return matchesOf(
    hits.map((hit) => judge(hit, topic, index.semantic)),
    dataset,
  );
}

function closeEnough(ranked: readonly TopicMatch[]): TopicMatch[] {
  const least = Math.max(COVERED, SHARE_OF_BEST * (ranked[0]?.relevance ?? 0));
  return ranked.filter(({ relevance }) => relevance >= least);
}
