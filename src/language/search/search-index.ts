import type { Survey } from "../../engine/engine.js";
import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Answer, Question } from "../../survey/question.js";
import type { Embedder, Models } from "../models.js";
import { ANY_TOPIC, chanceLikeness, type Vectors } from "./chance.js";
import { likenesses } from "./likenesses.js";
import { mendTypos, type QueryOptions, type QueryWord, queryWords } from "./query.js";
import { type IndexedQuestion, type Vocabulary, vocabularyInTurns, vocabularyOf } from "./vocabulary.js";

/** How like a query some of the questionnaire's wording is. */
export interface Fit {
  /** The share of the query's words that it has, from 0 to 1. Rare words count for more, and related ones for less. */
  words: number;
  /** The likeness of the two embeddings; 0 without the model. */
  meaning: number;
}

export interface AnswerHit extends Fit {
  answer: Answer;
  /** As `words`, for the answer and its question's label together. */
  wordsWithLabel: number;
}

export interface Hit {
  question: Question;
  label: Fit;
  /** Its own wording within its grid. */
  item?: Fit;
  /** The wording that its grid shares. */
  stem?: Fit;
  answers: AnswerHit[];
  /** A rough blend of the above, for shortlisting. */
  score: number;
}

export interface SearchOptions extends QueryOptions {
  /** The most hits to give. */
  limit?: number;
  /** Take from each `meaning` what its text would have with any topic, so that one cut suits them all. */
  aboveChance?: boolean;
}

export interface SearchIndex {
  /** False where it goes by words alone. */
  semantic: boolean;
  /** The questions most like a text, by their labels and their answers, best first. Typos are mended. */
  search(text: string, options?: SearchOptions): Promise<Hit[]>;
}

const DEFAULT_LIMIT = 30;

const indexes = oncePer((_: Models) => new WeakMap<Dataset, Promise<SearchIndex>>());

/** The first call for a dataset embeds its wording, or reads that from disk. Calls that arrive meanwhile wait for it. */
export function searchIndexOf(dataset: Dataset, models: Models): Promise<SearchIndex> {
  const known = indexes(models);
  if (!known.has(dataset)) {
    const building = buildIndex(dataset, models);
    known.set(dataset, building);
    building.catch(() => known.delete(dataset));
  }
  return known.get(dataset)!;
}

/** Gets a dataset ready for its first question. */
export async function warmUp({ dataset }: Pick<Survey, "dataset">, models: Models): Promise<void> {
  await searchIndexOf(dataset, models);
}

async function buildIndex(dataset: Dataset, models: Models): Promise<SearchIndex> {
  const [embedder, vocabulary] = await Promise.all([models.embedder(), vocabularyInTurns(dataset)]);
  const { vectors = [], chance } = embedder ? await embedTexts(dataset, embedder) : {};

  async function search(typed: string, options: SearchOptions = {}): Promise<Hit[]> {
    const text = mendTypos(typed, vocabulary);
    const [vector] = (await embedder?.embed([text])) ?? [];
    const meanings = vector ? likenesses(vector, vectors) : new Float32Array(vocabulary.texts.length);
    if (chance && options.aboveChance) for (let i = 0; i < chance.length; i++) meanings[i]! -= chance[i]!;
    return bestHits(vocabulary, queryWords(text, vocabulary, options), meanings, options.limit ?? DEFAULT_LIMIT);
  }
  return { semantic: Boolean(embedder), search };
}

/** Bare numbers and codes mean nothing to the model. */
async function embedTexts(dataset: Dataset, embedder: Embedder): Promise<{ vectors: Vectors; chance: Float32Array }> {
  const vocabulary = vocabularyOf(dataset);
  const isWorded = (text: string): boolean => /\p{L}/u.test(text);
  const all = await embedder.embedDataset(dataset.code, [...ANY_TOPIC, ...vocabulary.texts.filter(isWorded)]);
  let next = ANY_TOPIC.length;
  const vectors = vocabulary.texts.map((text) => (isWorded(text) ? all[next++] : undefined));
  return { vectors, chance: chanceLikeness(vocabulary, vectors, all.slice(0, ANY_TOPIC.length)) };
}

function bestHits(vocabulary: Vocabulary, query: readonly QueryWord[], meanings: Float32Array, limit: number): Hit[] {
  const total = query.reduce((sum, { weight }) => sum + weight, 0) || 1;
  const share = (text: number, other = text): number => {
    let sum = 0;
    for (const { weight, found } of query) sum += weight * Math.max(found[text]!, found[other]!);
    return sum / total;
  };
  const fit = (text: number): Fit => ({ words: share(text), meaning: meanings[text]! });
  const scoreOf = ({ label, item = label, answers }: IndexedQuestion): number => {
    const own = Math.max(meanings[label]!, meanings[item]!);
    let best = own + share(label) / 2;
    for (const { text } of answers)
      best = Math.max(best, Math.max(own, (own + 2 * meanings[text]!) / 3) + share(label, text) / 2);
    return best / 1.5;
  };

  return vocabulary.questions
    .map((indexed) => ({ indexed, score: scoreOf(indexed) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ indexed: { question, label, item, stem, answers }, score }) => ({
      question,
      label: fit(label),
      item: item === undefined ? undefined : fit(item),
      stem: stem === undefined ? undefined : fit(stem),
      answers: answers.map(({ answer, text }) => ({ answer, ...fit(text), wordsWithLabel: share(label, text) })),
      score,
    }));
}
