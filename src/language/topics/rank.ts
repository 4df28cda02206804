import { LRUCache } from "lru-cache";
import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Question } from "../../survey/question.js";
import { slug } from "../../survey/text.js";
import type { Models } from "../models.js";
import type { TopicMatch } from "../readings.js";
import { type SearchIndex, searchIndexOf } from "../search/search-index.js";
import { isStopWord, wordsOf } from "../words/terms.js";
import { generalThesaurus } from "../words/thesaurus.js";
import { matchesOf } from "./matches.js";
import { isFacet, isFraming } from "./prompt-words.js";
import { COVERED, type Judged, judge } from "./relevance.js";

const SURE = 0.45;
const BARE_ALLOWANCE = 0.04;
const SHORTLIST = 150;
const LONG_SHORTLIST = 400;
/** Below this share of the words, a gap between the two words' fits costs relevance. Fitted, as is `COVERED`. */
const HALF_MATCH = { words: 0.7, gap: 0.35, cost: 0.7 };
const MOST_MATCHES = 30;
const REMEMBERED_TOPICS = 1000;

const remembered = oncePer((_: SearchIndex) => new LRUCache<string, TopicMatch[]>({ max: REMEMBERED_TOPICS }));

function weigh(word: string): number {
  if (isFraming(word)) return 0.1;
  return isFacet(word) ? 0.35 : 1;
}

/** The questions and grids most like one topic, best first, however weak. */
export async function rankQuestions(topic: string, dataset: Dataset, models: Models): Promise<readonly TopicMatch[]> {
  const index = await searchIndexOf(dataset, models);
  const known = remembered(index).get(topic);
  if (known) return known;
  const matches = matchesOf(await judgeWarily(topic, index), dataset).slice(0, MOST_MATCHES);
  remembered(index).set(topic, matches);
  return matches;
}

async function judgeAll(topic: string, index: SearchIndex, limit = SHORTLIST): Promise<Judged[]> {
  const hits = await index.search(topic, { limit, broaden: true, aboveChance: true, weigh });
  return hits.map((hit) => judge(hit, topic, index.semantic));
}

const bestOf = (judged: readonly Judged[]): number => Math.max(0, ...judged.map(({ relevance }) => relevance));

/** Where even the best match is doubtful, the topic's parts are tried on their own. */
async function judgeWarily(topic: string, index: SearchIndex): Promise<Judged[]> {
  const judged = await judgeAll(topic, index);
  const best = bestOf(judged);
  if (best < COVERED || best >= SURE) return judged;
  const words = wordsOf(topic).filter((word) => !isStopWord(word));
  const core = words.filter((word) => weigh(word) === 1);
  if (index.semantic && core.length === 2) return withoutHalfMatches(judged, core, index);
  if (!core.length || core.length === words.length || generalThesaurus()(words).length) return judged;
  // "Pet ownership" is much like "Do you own a car?", but "pet" is not: the match must also hold for the bare subject.
  const share = Math.min(1, (bestOf(await judgeAll(core.join(" "), index)) + BARE_ALLOWANCE) / best);
  return judged.map((one) => ({ ...one, relevance: one.relevance * share }));
}

/** Marks down a question that fits one word far better than the other: "school meals" and "late for school". */
async function withoutHalfMatches(
  judged: readonly Judged[],
  pair: readonly string[],
  index: SearchIndex,
): Promise<Judged[]> {
  const alone = await Promise.all(pair.map((word) => judgeAll(word, index, LONG_SHORTLIST)));
  const fits = alone.map((all) => new Map(all.map(({ question, relevance }) => [question, relevance])));
  return judged.map((one) => {
    const [first = 0, second = 0] = fits.map((fit) => fit.get(one.question));
    const excess = one.words < HALF_MATCH.words ? Math.max(0, Math.abs(first - second) - HALF_MATCH.gap) : 0;
    return { ...one, relevance: Math.max(0, one.relevance - HALF_MATCH.cost * excess) };
  });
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
