import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { embeddingsFolder } from "../store/embeddings-folder.js";
import { lazy } from "../survey/once-per.js";
import type { JobControl } from "../survey/progress.js";
import { listed } from "../survey/text.js";
import { createEmbedder, type EmbeddingRequest } from "./model/create-embedder.js";
import {
  cachedModelFolder,
  downloadModel,
  EMBEDDING_MODEL,
  ENTAILMENT_MODEL,
  missingFiles,
  modelName,
  type PinnedModel,
} from "./model/model-files.js";
import { modelThread } from "./model/threads.js";
import type { Bearing, Embedder, Entailer, Models, Pair } from "./models.js";

/** `progress` is told of downloads and of each dataset's first embedding; `signal` ends those, and the models' threads. */
export interface ModelOptions extends JobControl {
  /** The data folder. Without it, a dataset's embeddings are computed again at each start. */
  home?: string;
  /** A folder that holds the models' files, or "none". By default, OVERINDEX_MODEL. */
  source?: string;
  /** Where downloads go. By default, the user's cache folder. */
  cache?: string;
  /** In place of the embedding model. */
  model?: PinnedModel;
  /** Told of a download, and of what went wrong. By default, stderr. */
  log?(message: string): void;
}

type Options = ModelOptions & Required<Pick<ModelOptions, "log">>;

const REMEMBERED_PAIRS = 5000;

/** Nothing is fetched or started until the first use. Where that fails, it is logged, and the model is done without. */
export function loadModels({ model = EMBEDDING_MODEL, log = console.error, ...rest }: ModelOptions = {}): Models {
  const options = { ...rest, log };
  const doWithout =
    ({ fallback, title }: PinnedModel) =>
    (error: Error): undefined => {
      if (options.signal?.aborted) return;
      const cause = error.cause instanceof Error ? ` (${error.cause.message})` : "";
      log(`${fallback}, without ${title}: ${error.message}${cause}. See docs/language.md.`);
    };
  const embedder = lazy(() => loadEmbedder(model, options).catch(doWithout(model)));
  // It reads only the questions that the embedder finds.
  const entailer = lazy(async () => (await embedder()) && loadEntailer(options).catch(doWithout(ENTAILMENT_MODEL)));
  return { embedder, entailer };
}

async function loadEmbedder(model: PinnedModel, options: Options): Promise<Embedder> {
  const { home } = options;
  return createEmbedder({
    ...options,
    infer: await started<EmbeddingRequest, Float32Array[]>(model, { texts: [] }, options),
    dimensions: model.dimensions,
    folderOf: (dataset) => home && join(embeddingsFolder(home, dataset), modelName(model)),
  });
}

async function loadEntailer(options: Options): Promise<Entailer> {
  const infer = await started<Pair, Bearing>(ENTAILMENT_MODEL, { premise: "", statement: "" }, options);
  const recent = new LRUCache<string, Bearing, Pair>({
    max: REMEMBERED_PAIRS,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => infer(context),
  });
  return (pair) => recent.forceFetch(JSON.stringify(pair), { context: pair });
}

/** By the trial, a model that cannot start is found out here, and not in the middle of a question. */
async function started<Request, Reply>(
  model: PinnedModel,
  trial: Request,
  options: Options,
): Promise<(request: Request) => Promise<Reply>> {
  const folder = await modelFolder(model, options);
  const { cache, signal } = options;
  const infer = modelThread<Request, Reply>({ model, folder, cache: cachedModelFolder(model, cache) }, signal);
  await infer(trial);
  return infer;
}

async function modelFolder(model: PinnedModel, options: Options): Promise<string> {
  const { source = process.env.OVERINDEX_MODEL, cache, log } = options;
  if (source === "none") throw new Error("OVERINDEX_MODEL is none");
  if (source) {
    const folder = join(source, model.subfolder);
    const missing = missingFiles(model, folder).map((file) => join(model.subfolder, file.path));
    if (missing.length) throw new Error(`OVERINDEX_MODEL names ${source}, which lacks ${listed(missing)}`);
    return folder;
  }
  const folder = cachedModelFolder(model, cache);
  if (missingFiles(model, folder).length) log(`Downloading ${model.title} ${model.repository} to ${folder}, once.`);
  await downloadModel(model, folder, options);
  return folder;
}
