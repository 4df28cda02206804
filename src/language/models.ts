/** Turns texts into unit vectors whose dot product is their likeness in meaning. */
export interface Embedder {
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

/** The local models that the language layer leans on. Without them it goes by words alone. */
export interface Models {
  /** Loads on first use; undefined where there is no model. */
  embedder(): Promise<Embedder | undefined>;
}

export const WORDS_ONLY: Models = { embedder: async () => undefined };
