import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import type { JobControl } from "../../survey/progress.js";

interface PinnedFile {
  path: string;
  bytes: number;
  sha256: string;
}

/** One revision of a sentence-embedding model on a hub. */
export interface PinnedModel {
  hub: string;
  repository: string;
  revision: string;
  dimensions: number;
  tokenizer: PinnedFile;
  weights: PinnedFile;
}

export const MODEL: PinnedModel = {
  hub: "https://huggingface.co",
  repository: "Xenova/all-MiniLM-L6-v2",
  revision: "751bff37182d3f1213fa05d7196b954e230abad9",
  dimensions: 384,
  tokenizer: {
    path: "tokenizer.json",
    bytes: 711_661,
    sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
  },
  weights: {
    path: "onnx/model_quantized.onnx",
    bytes: 22_972_370,
    sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
  },
};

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
      progress?.("Downloading the language model", received / total);
    });
    checkFile(file, content, url);
    await writeWhole(join(folder, file.path), content);
  }
}

export function checkFile(file: PinnedFile, content: Uint8Array, origin: string): void {
  if (createHash("sha256").update(content).digest("hex") === file.sha256) return;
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
