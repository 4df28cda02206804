import { join } from "node:path";

export const EMBEDDINGS = "embeddings";

/** Where the language model's vectors of a dataset's wording are kept. They are erased with the dataset. */
export function embeddingsFolder(home: string, dataset: string): string {
  return join(home, EMBEDDINGS, encodeURIComponent(dataset).replaceAll(".", "%2E"));
}
