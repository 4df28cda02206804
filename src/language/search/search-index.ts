import type { Survey } from "../../engine/engine.js";
import { inTurns } from "../../engine/turns.js";
import type { Dataset } from "../../survey/dataset.js";
import { oncePer } from "../../survey/once-per.js";
import type { Embedder, Models } from "../models.js";
import { bestHits, type Hit } from "./hits.js";
import { mendTypos, type QueryOptions, queryWords } from "./query.js";
import { likenesses, type Vectors } from "./vectors.js";
import { type Vocabulary, vocabularyInTurns } from "./vocabulary.js";

export type { Hit };

export interface SearchOptions extends QueryOptions {
  /** The most hits to give. */
  limit?: number;
  /** What to compare meanings with, in place of the text's own vector. */
  vector?: Promise<Float32Array | undefined>;
}

export interface SearchIndex {
  vocabulary: Vocabulary;
  /** For each of the vocabulary's texts that has one. */
  vectors: Vectors;
  /** A text's vector once its typos are mended; undefined where it goes by words alone. */
  embed(text: string): Promise<Float32Array | undefined>;
  /** The same for a condition of an audience. */
  embedCondition(text: string): Promise<Float32Array | undefined>;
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
  const vectors = embedder ? await embedTexts(dataset.code, vocabulary.texts, embedder) : [];
  const embed = async (typed: string): Promise<Float32Array | undefined> =>
    (await embedder?.embed([mendTypos(typed, vocabulary)]))?.[0];
  const embedCondition = async (text: string): Promise<Float32Array | undefined> => embedder?.embedCondition(text);

  async function search(typed: string, options: SearchOptions = {}): Promise<Hit[]> {
    // The words are looked up while the model's thread works.
    const [vector, [words]] = await Promise.all([
      options.vector ?? embed(typed),
      inTurns([typed], () => queryWords(mendTypos(typed, vocabulary), vocabulary, options)),
    ]);
    const meanings = vector ? likenesses(vector, vectors) : new Float32Array(vocabulary.texts.length);
    return bestHits(vocabulary, words!, meanings, options.limit ?? DEFAULT_LIMIT);
  }
  return { vocabulary, vectors, embed, embedCondition, search };
}

/** Bare numbers and codes mean nothing to the model. */
async function embedTexts(code: string, texts: readonly string[], embedder: Embedder): Promise<Vectors> {
  const isWorded = (text: string): boolean => /\p{L}/u.test(text);
  const vectors = await embedder.embedDataset(code, texts.filter(isWorded));
  let next = 0;
  return texts.map((text) => (isWorded(text) ? vectors[next++] : undefined));
}
