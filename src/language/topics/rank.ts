import { LRUCache } from "lru-cache";
import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { slug } from "../../survey/text.js";
import type { Models } from "../models.js";
import type { TopicMatch } from "../readings.js";
import { type SearchIndex, searchIndexOf } from "../search/search-index.js";
import { isStopWord, wordsOf } from "../words/terms.js";
import { matchesOf } from "./matches.js";
import { isFacet, isFraming } from "./prompt-words.js";
import { COVERED, judge } from "./relevance.js";

const SURE = 0.45;
const BARE_ALLOWANCE = 0.04;
const SHORTLIST = 150;
const MOST_MATCHES = 30;
const REMEMBERED_TOPICS = 1000;

const remembered = oncePer((_: SearchIndex) => new LRUCache<string, TopicMatch[]>({ max: REMEMBERED_TOPICS }));

function weigh(word: string): number {
  if (isFraming(word)) return 0.1;
  return isFacet(word) ? 0.35 : 1;
}

/** The questions and grids most like one topic, best first, however weak. */
export async function rankQuestions(topic: string, dataset: Dataset, models: Models): Promise<readonly TopicMatch[]> {
  const matches = await rankAsWorded(topic, dataset, models);
  const best = matches[0]?.relevance ?? 0;
  const words = wordsOf(topic).filter((word) => !isStopWord(word));
  const core = words.filter((word) => weigh(word) === 1);
  if (best < COVERED || best >= SURE || !core.length || core.length === words.length) return matches;
  // "Pet ownership" is much like "Do you own a car?", but "pet" is not: a doubtful match must also hold for the bare subject.
  const [bare] = await rankAsWorded(core.join(" "), dataset, models);
  const share = Math.min(1, ((bare?.relevance ?? 0) + BARE_ALLOWANCE) / best);
  return matches.map((match) => ({ ...match, relevance: match.relevance * share }));
}

async function rankAsWorded(topic: string, dataset: Dataset, models: Models): Promise<readonly TopicMatch[]> {
  const index = await searchIndexOf(dataset, models);
  const known = remembered(index).get(topic);
  if (known) return known;
  const hits = await index.search(topic, { limit: SHORTLIST, broaden: true, aboveChance: true, weigh });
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
