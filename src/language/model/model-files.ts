import { createHash, randomUUID } from "node:crypto";
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import type { JobControl } from "../../survey/progress.js";

interface PinnedFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** One revision of a BERT sentence-embedding model on a hub. */
export interface PinnedModel {
  hub: string;
  repository: string;
  revision: string;
  dimensions: number;
  layers: number;
  heads: number;
  tokenizer: PinnedFile;
  weights: PinnedFile;
}

export const MODEL: PinnedModel = {
  hub: "https://huggingface.co",
  repository: "sentence-transformers/all-MiniLM-L12-v2",
  revision: "a50ef00143b4d5391434df20ae11632588ac25be",
  dimensions: 384,
  layers: 12,
  heads: 12,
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
};

/** A download is given up after this long without a byte. */
const STALLED_MS = 15_000;
const CHECKED_AT_ONCE = 256 * 1024;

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
    const chunks = fetchUpTo(url, file.bytes, signal, (bytes) => {
      received += bytes;
      progress?.("Downloading the language model", received / total);
    });
    await writeWhole(join(folder, file.path), chunks, (draft) => checkFile(file, draft, url));
  }
}

export function checkFile(file: PinnedFile, path: string, origin = path): void {
  const hash = createHash("sha256");
  const chunk = Buffer.alloc(CHECKED_AT_ONCE);
  const descriptor = openSync(path, "r");
  try {
    for (let read = readSync(descriptor, chunk); read; read = readSync(descriptor, chunk))
      hash.update(chunk.subarray(0, read));
  } finally {
    closeSync(descriptor);
  }
  if (hash.digest("hex") !== file.sha256)
    throw new Error(`${origin} is damaged, or is another file: its checksum is wrong`);
}

/** Other processes see the file whole or not at all. Where `check` throws, nothing is kept. */
export async function writeWhole(
  path: string,
  content: Uint8Array | AsyncIterable<Uint8Array>,
  check?: (draft: string) => void,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await writeFile(draft, content, { mode: 0o600 });
    check?.(draft);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

async function* fetchUpTo(
  url: string,
  limit: number,
  signal: AbortSignal | undefined,
  onBytes: (bytes: number) => void,
): AsyncIterable<Uint8Array> {
  const stop = new AbortController();
  const stalled = setTimeout(() => stop.abort(new Error(`${url} stopped answering`)), STALLED_MS);
  try {
    const response = await fetch(url, { signal: signal ? AbortSignal.any([signal, stop.signal]) : stop.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    let length = 0;
    for await (const chunk of response.body) {
      length += chunk.length;
      if (length > limit) throw new Error(`${url} is larger than expected`);
      stalled.refresh();
      onBytes(chunk.length);
      yield chunk;
    }
  } finally {
    clearTimeout(stalled);
  }
}
