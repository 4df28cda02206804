import { join } from "node:path";
import { embeddingsFolder } from "../store/embeddings-folder.js";
import type { JobControl } from "../survey/progress.js";
import { listed } from "../survey/text.js";
import { createEmbedder } from "./model/create-embedder.js";
import { inferenceThread } from "./model/inference.js";
import {
  cachedModelFolder,
  downloadModel,
  MODEL,
  missingFiles,
  modelName,
  type PinnedModel,
} from "./model/model-files.js";
import type { Embedder, Models } from "./models.js";

/** `progress` is told of the download and of each dataset's first embedding; `signal` ends both. */
export interface ModelOptions extends JobControl {
  /** The data folder. Without it, a dataset's embeddings are computed again at each start. */
  home?: string;
  /** A folder that holds the model's files, or "none". By default, OVERINDEX_MODEL. */
  source?: string;
  /** Where downloads go. By default, the user's cache folder. */
  cache?: string;
  model?: PinnedModel;
  /** Told of a download, and of what went wrong. By default, stderr. */
  log?(message: string): void;
}

/** Nothing is fetched or started until the first use. Where that fails, it is logged, and words alone are used. */
export function loadModels(options: ModelOptions = {}): Models {
  const log = options.log ?? console.error;
  let loading: Promise<Embedder | undefined> | undefined;
  const wordsAlone = (error: Error): undefined => {
    const cause = error.cause instanceof Error ? ` (${error.cause.message})` : "";
    log(`Running on words alone, without the language model: ${error.message}${cause}. See docs/language.md.`);
  };
  return { embedder: () => (loading ??= loadEmbedder(options, log).catch(wordsAlone)) };
}

async function loadEmbedder(options: ModelOptions, log: (message: string) => void): Promise<Embedder> {
  const { home, model = MODEL, progress, signal } = options;
  const folder = await modelFolder(model, options, log);
  const infer = inferenceThread({ model, folder, cache: cachedModelFolder(model, options.cache) });
  // A model that cannot start is found out here, and not in the middle of a question.
  await infer([]);
  return createEmbedder({
    infer,
    dimensions: model.dimensions,
    folderOf: (dataset) => home && join(embeddingsFolder(home, dataset), modelName(model)),
    log,
    progress,
    signal,
  });
}

async function modelFolder(model: PinnedModel, options: ModelOptions, log: (message: string) => void): Promise<string> {
  const { source = process.env.OVERINDEX_MODEL, cache } = options;
  if (source === "none") throw new Error("OVERINDEX_MODEL is none");
  if (source) {
    const missing = missingFiles(model, source).map((file) => file.path);
    if (missing.length) throw new Error(`OVERINDEX_MODEL names ${source}, which lacks ${listed(missing)}`);
    return source;
  }
  const folder = cachedModelFolder(model, cache);
  if (missingFiles(model, folder).length) log(`Downloading the language model ${model.repository} to ${folder}, once.`);
  await downloadModel(model, folder, options);
  return folder;
}
