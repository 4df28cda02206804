import { LRUCache } from "lru-cache";
import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { slug } from "../../survey/text.js";
import type { Models } from "../models.js";
import type { TopicMatch } from "../readings.js";
import { type SearchIndex, searchIndexOf } from "../search/search-index.js";
import { matchesOf } from "./matches.js";
import { FACETS, FRAMING } from "./prompt-words.js";
import { judge } from "./relevance.js";

const SHORTLIST = 150;
const MOST_MATCHES = 30;
const REMEMBERED_TOPICS = 1000;

const remembered = oncePer((_: SearchIndex) => new LRUCache<string, TopicMatch[]>({ max: REMEMBERED_TOPICS }));

function weigh(term: string): number {
  if (FRAMING.has(term)) return 0.1;
  return FACETS.has(term) ? 0.35 : 1;
}

/** The questions and grids most like one topic, best first, however weak. */
export async function rankQuestions(topic: string, dataset: Dataset, models: Models): Promise<readonly TopicMatch[]> {
  const index = await searchIndexOf(dataset, models);
  const known = remembered(index).get(topic);
  if (known) return known;
  const hits = await index.search(topic, { limit: SHORTLIST, broaden: true, weigh });
  const judged = hits.map((hit) => judge(hit, topic, index.semantic));
  const matches = matchesOf(judged, dataset).slice(0, MOST_MATCHES);
  remembered(index).set(topic, matches);
  return matches;
}

const questionsByName = oncePer((dataset: Dataset) => {
  const byName = new Map<string, Question[]>();
  for (const question of dataset.questions.filter(({ fieldwork }) => !fieldwork)) {
    const names = [question.code, question.label, question.grid?.code ?? "", ...question.columns].map(slug);
    for (const name of new Set(names)) (byName.get(name) ?? byName.set(name, []).get(name)!).push(question);
  }
  byName.delete("");
  return byName;
});

/** What a prompt names outright, by its code, its column or its whole label. */
export function matchesByName(prompt: string, dataset: Dataset): TopicMatch[] {
  const questions = questionsByName(dataset).get(slug(prompt)) ?? [];
  return matchesOf(
    questions.map((question) => ({ question, relevance: 1, words: 1, singledOut: true })),
    dataset,
  );
}
