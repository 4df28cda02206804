import { join } from "node:path";

/** Where the language model's vectors of a dataset's wording are kept. They are erased with the dataset. */
export function embeddingsFolder(home: string, dataset: string): string {
  return join(home, "embeddings", encodeURIComponent(dataset).replaceAll(".", "%2E"));
}
