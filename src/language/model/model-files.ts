import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import type { JobControl } from "../../survey/progress.js";
import type { Architecture } from "./transformer.js";

interface PinnedFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** A file that is made from downloaded ones, always to the same bytes. */
export type MadeFile = Omit<PinnedFile, "bytes">;

/** One revision of a model on a hub. */
export interface PinnedModel extends Architecture {
  /** For messages. */
  title: string;
  /** What is done without it. */
  fallback: string;
  /** Where its files are, within a folder that the user names. */
  subfolder: string;
  /** The entry of the thread that runs it. */
  worker: string;
  hub: string;
  repository: string;
  revision: string;
  dimensions: number;
  tokenizer: PinnedFile;
  weights: PinnedFile;
  /** The file of this package that fits it to surveys. */
  tuning?: string;
  /** What is made of the weights. */
  quantised: MadeFile;
}

export const EMBEDDING_MODEL: PinnedModel = {
  title: "the language model",
  fallback: "Running on words alone",
  subfolder: "",
  worker: "language/model/embedding-worker",
  hub: "https://huggingface.co",
  repository: "sentence-transformers/all-MiniLM-L12-v2",
  revision: "a50ef00143b4d5391434df20ae11632588ac25be",
  dimensions: 384,
  layers: 12,
  heads: 12,
  // Cost grows with length, and a question's subject is plain well before this.
  longest: 64,
  epsilon: 1e-12,
  tokenizer: {
    path: "tokenizer.json",
    bytes: 466_247,
    sha256: "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
  },
  weights: {
    path: "model.safetensors",
    bytes: 133_466_304,
    sha256: "d2d541e5f101695ae495eacd867a8d025ecfe8f9674fb23aa6cf93cdb60a5542",
  },
  quantised: {
    path: "quantised.safetensors",
    sha256: "b299d896b6a8ca7be6e9312749eb9ae679397e2fa713b642c0b62f5cf1fd9182",
  },
};

/** The same model, for the conditions of audiences. What they are compared with is embedded without the tuning. */
export const CONDITION_TUNING: Pick<PinnedModel, "tuning" | "quantised"> = {
  // Written by bench/judge/tune_search.py.
  tuning: "data/conditions.safetensors",
  quantised: {
    path: "conditions.safetensors",
    sha256: "79ed044ef04bf1375c9c8cc5982f7663250a4c249b540910ee01d7ff5d61b0eb",
  },
};

export const ENTAILMENT_MODEL: PinnedModel = {
  title: "the entailment model",
  fallback: "Reading audiences by their words alone",
  subfolder: "entailment",
  worker: "language/model/entailment-worker",
  hub: "https://huggingface.co",
  repository: "cross-encoder/nli-deberta-v3-xsmall",
  revision: "a150876415327c80daeff35ca6f68f5ed8cf5c24",
  dimensions: 384,
  layers: 12,
  heads: 6,
  longest: 80,
  epsilon: 1e-7,
  tokenizer: {
    path: "tokenizer.json",
    bytes: 8_656_624,
    sha256: "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
  },
  weights: {
    path: "model.safetensors",
    bytes: 283_353_172,
    sha256: "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
  },
  // Written by bench/judge/tune_entailment.py.
  tuning: "data/entailment.safetensors",
  quantised: {
    path: "quantised.safetensors",
    sha256: "cbf8922749b21b69104577084965d5b419a5349ac3c9a664a399dc24e4fe4e33",
  },
};

/** What `listedPieces` makes of its tokenizer. */
export const ENTAILMENT_PIECES: MadeFile = {
  path: "pieces.txt",
  sha256: "52ac98e81b208bbf982bdd0415ddf909cea5d92bdbbf78bd5bb4557d494636c4",
};
/** Of a longer text, no model reads the rest. */
export const MOST_CHARACTERS = 1000;

/** A download is given up after this long without a byte. */
const STALLED_MS = 15_000;

/** A name for the model that can be part of a path. */
export function modelName(model: PinnedModel): string {
  return `${model.repository.replace("/", "--")}-${model.revision.slice(0, 8)}`;
}

export function cachedModelFolder(model: PinnedModel, cache = envPaths("overindex", { suffix: "" }).cache): string {
  return join(cache, "models", modelName(model));
}

export function missingFiles(model: PinnedModel, folder: string): PinnedFile[] {
  return [model.tokenizer, model.weights].filter((file) => !existsSync(join(folder, file.path)));
}

/** Fetches the files that the folder lacks. Each appears whole and checked, or not at all. */
export async function downloadModel(
  model: PinnedModel,
  folder: string,
  { progress, signal }: JobControl = {},
): Promise<void> {
  const files = missingFiles(model, folder);
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  for (const file of files) {
    const url = `${model.hub}/${model.repository}/resolve/${model.revision}/${file.path}`;
    const content = await fetchUpTo(url, file.bytes, signal, (bytes) => {
      received += bytes;
      progress?.(`Downloading ${model.title}`, received / total);
    });
    checkFile(file, content, url);
    await writeWhole(join(folder, file.path), content);
  }
}

export async function readChecked(file: PinnedFile, folder: string): Promise<Buffer> {
  const path = join(folder, file.path);
  const content = await readFile(path);
  checkFile(file, content, path);
  return content;
}

export function isIntact({ sha256 }: MadeFile, content: Uint8Array): boolean {
  return createHash("sha256").update(content).digest("hex") === sha256;
}

function checkFile(file: PinnedFile, content: Uint8Array, origin: string): void {
  if (isIntact(file, content)) return;
  throw new Error(`${origin} is damaged, or is another file: its checksum is wrong`);
}

/** Other processes see the file whole or not at all. */
export async function writeWhole(path: string, content: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${randomUUID()}.part`;
  await writeFile(draft, content, { mode: 0o600 });
  await rename(draft, path);
}

async function fetchUpTo(
  url: string,
  limit: number,
  signal: AbortSignal | undefined,
  onBytes: (bytes: number) => void,
): Promise<Buffer> {
  const stop = new AbortController();
  const stalled = setTimeout(() => stop.abort(new Error(`${url} stopped answering`)), STALLED_MS);
  try {
    const response = await fetch(url, { signal: signal ? AbortSignal.any([signal, stop.signal]) : stop.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body) {
      length += chunk.length;
      if (length > limit) throw new Error(`${url} is larger than expected`);
      chunks.push(chunk);
      stalled.refresh();
      onBytes(chunk.length);
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(stalled);
  }
}
