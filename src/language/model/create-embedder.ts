import { LRUCache } from "lru-cache";
import { inTurns } from "../../engine/turns.js";
import type { JobControl } from "../../survey/progress.js";
import type { Embedder } from "../models.js";
import { addVectors, keyOf, readVectors } from "./vector-files.js";

export interface EmbeddingRequest {
  texts: readonly string[];
  /** They are conditions, for which the model has a tuning. */
  tuned?: boolean;
}

export interface EmbedderSetup extends JobControl {
  infer(request: EmbeddingRequest): Promise<Float32Array[]>;
  dimensions: number;
  /** Where a dataset's vectors are kept; undefined to keep them nowhere. */
  folderOf(dataset: string): string | undefined;
  log(message: string): void;
}

const REMEMBERED_TEXTS = 5000;
/** Few enough that a prompt about another dataset waits only a moment for its turn. */
const CHARACTERS_PER_TURN = 400;
/** What a text costs beside its own characters. */
const TEXT_OVERHEAD = 10;
/** Work is saved this often, so an interrupted start loses little. */
const TEXTS_PER_FILE = 512;

export function createEmbedder({ infer, dimensions, folderOf, log, progress, signal }: EmbedderSetup): Embedder {
  // Calls that ask for the same text at the same time share one inference.
  const remembered = (tuned: boolean): ((text: string) => Promise<Float32Array>) => {
    const recent = new LRUCache<string, Float32Array>({
      max: REMEMBERED_TEXTS,
      ignoreFetchAbort: true,
      fetchMethod: async (text) => (await infer({ texts: [text], tuned }))[0],
    });
    return (text) => recent.forceFetch(text);
  };
  const embedOne = remembered(false);

  async function embedAndKeep(code: string, texts: readonly string[]): Promise<Float32Array[]> {
    const folder = folderOf(code);
    const known = folder ? await readVectors(folder, dimensions) : new Map<string, Float32Array>();
    const keys = await inTurns(texts, keyOf);
    // Texts of one length run together.
    const missing = [...new Set(texts.filter((_, i) => !known.has(keys[i]!)))].sort((a, b) => a.length - b.length);
    let done = 0;
    for (const batch of inRuns(missing, TEXTS_PER_FILE, () => 1)) {
      const vectors: Float32Array[] = [];
      for (const turn of inRuns(batch, CHARACTERS_PER_TURN, (text) => text.length + TEXT_OVERHEAD)) {
        signal?.throwIfAborted();
        vectors.push(...(await infer({ texts: turn })));
        done += turn.length;
        progress?.(`Learning the wording of ${code}`, done / missing.length);
      }
      const batchKeys = batch.map(keyOf);
      for (const [i, key] of batchKeys.entries()) known.set(key, vectors[i]!);
      if (!folder) continue;
      await addVectors(folder, batchKeys, vectors).catch((error: Error) =>
        log(`The embeddings of ${code} could not be saved, so the next start computes them again: ${error.message}`),
      );
    }
    return keys.map((key) => known.get(key)!);
  }

  // Versions and views of a dataset share most of their texts, so each waits for the one before it.
  const turns = new Map<string, Promise<unknown>>();
  function embedDataset(code: string, texts: readonly string[]): Promise<Float32Array[]> {
    const work = Promise.resolve(turns.get(code)).then(() => embedAndKeep(code, texts));
    turns.set(
      code,
      work.then(
        () => undefined,
        () => undefined,
      ),
    );
    return work;
  }

  return { embed: (texts) => Promise.all(texts.map(embedOne)), embedCondition: remembered(true), embedDataset };
}

/** Each run ends once its texts' sizes add up to `full`. */
function inRuns(texts: readonly string[], full: number, sizeOf: (text: string) => number): string[][] {
  const runs: string[][] = [];
  let filled = full;
  for (const text of texts) {
    if (filled >= full) {
      runs.push([]);
      filled = 0;
    }
    runs.at(-1)!.push(text);
    filled += sizeOf(text);
  }
  return runs;
}
