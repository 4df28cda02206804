/** Turns texts into unit vectors whose dot product is their likeness in meaning. A text always gives the same vector. */
export interface Embedder {
  /** For prompts and other passing texts. The latest are remembered. */
  embed(texts: readonly string[]): Promise<Float32Array[]>;
  /** For what a description says of its people, by weights that are tuned to bring it near the question that tells. */
  embedCondition(text: string): Promise<Float32Array>;
  /** For a questionnaire's texts, which are kept on disk with the dataset of that code. */
  embedDataset(code: string, texts: readonly string[]): Promise<Float32Array[]>;
}

/** A question with one of its answers, and what a description says of its people. */
export interface Pair {
  premise: string;
  statement: string;
}

/** The chances that giving the answer puts someone among those people, that it rules them out, and that the question cannot tell. */
export type Bearing = Record<"includes" | "excludes" | "unrelated", number>;

export type Entailer = (pair: Pair) => Promise<Bearing>;

/** The local models that the language layer leans on. Without them it goes by words alone. */
export interface Models {
  /** Each loads on first use, and is undefined where there is no model. */
  embedder(): Promise<Embedder | undefined>;
  entailer(): Promise<Entailer | undefined>;
}

export const WORDS_ONLY: Models = { embedder: async () => undefined, entailer: async () => undefined };

/** What a reply must add when its prompt was read without the model. */
export async function wordsOnlyNote(models: Models): Promise<string | undefined> {
  if (await models.embedder()) return undefined;
  return "This server is running without its language model, so it matches words and not meanings: use the questionnaire's own wording.";
}

/** From -1 to 1. Unrelated texts give about 0.1, related ones 0.4, and paraphrases 0.7 or more. */
export function likeness(a: Float32Array, b: Float32Array): number {
  // Four at a time is twice as fast, and a model's dimensions are a multiple of that.
  let sum = 0;
  for (let i = 0; i < a.length; i += 4)
    sum += a[i]! * b[i]! + a[i + 1]! * b[i + 1]! + (a[i + 2]! * b[i + 2]! + a[i + 3]! * b[i + 3]!);
  return sum;
}
