import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import type { Passage } from "./inference.js";
import { checkFile, type PinnedModel } from "./model-files.js";

export interface InferenceSetup {
  model: PinnedModel;
  folder: string;
}

/** Cost grows with length, and a question's subject is plain well before this. */
const MOST_TOKENS = 64;
const MOST_CHARACTERS = 1000;

const { model, folder } = workerData as InferenceSetup;

async function readChecked(file: PinnedModel["weights"]): Promise<Buffer> {
  const path = join(folder, file.path);
  const content = await readFile(path);
  checkFile(file, content, path);
  return content;
}

/**
 * V8 optimises a WebAssembly function once it has used up a budget, and Node cannot exit meanwhile. One function of the
 * runtime takes a second and gains little, so its budget is set beyond a short command's work. The sums still spend
 * theirs within a few texts. Most functions are never called, so each is checked only when it first is.
 */
async function startSession(weights: Buffer): Promise<InferenceSession> {
  env.wasm.numThreads = 1;
  env.logLevel = "error";
  setFlagsFromString("--wasm-tiering-budget=2000000000 --wasm-lazy-validation");
  try {
    // Optimising this graph more than doubles the time to load it, and gives the same vectors hardly any sooner.
    return await InferenceSession.create(weights, { graphOptimizationLevel: "disabled" });
  } finally {
    // Flags hold for the whole process, and the engine's loops should be optimised at once.
    setFlagsFromString("--wasm-tiering-budget=1800000");
  }
}

const [vocabulary, weights] = await Promise.all([readChecked(model.tokenizer), readChecked(model.weights)]);
const tokenizer = new Tokenizer(JSON.parse(vocabulary.toString()), {});
const session = await startSession(weights);

// One text at a time: a quantised model scales its numbers over the whole batch, so a text's vector would otherwise
// depend on its neighbours.
async function tokenVectors(all: readonly number[]): Promise<Float32Array> {
  const ids = all.length > MOST_TOKENS ? [...all.slice(0, MOST_TOKENS - 1), all.at(-1)!] : all;
  const row = (values: readonly number[]): Tensor =>
    new Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length]);
  const output = await session.run({
    input_ids: row(ids),
    attention_mask: row(ids.map(() => 1)),
    token_type_ids: row(ids.map(() => 0)),
  });
  return output.last_hidden_state!.data as Float32Array;
}

const idsOf = (text: string): number[] => tokenizer.encode(text.slice(0, MOST_CHARACTERS)).ids;

/** A word that lies past the most tokens has a vector of zeros. */
async function embedWords(words: readonly string[]): Promise<Float32Array> {
  const { dimensions } = model;
  const pieces = words.map((word) => idsOf(word).slice(1, -1));
  const tokens = await tokenVectors(idsOf("").toSpliced(1, 0, ...pieces.flat().slice(0, MOST_TOKENS)));
  const vectors = new Float32Array(words.length * dimensions);
  let end = 1;
  for (const [at, { length }] of pieces.entries()) {
    end += length;
    if (length && end < MOST_TOKENS)
      vectors.set(unitMean(tokens.subarray((end - length) * dimensions, end * dimensions)), at * dimensions);
  }
  return vectors;
}

async function embed(passage: Passage): Promise<Float32Array> {
  return typeof passage === "string" ? unitMean(await tokenVectors(idsOf(passage))) : embedWords(passage);
}

function unitMean(tokens: Float32Array): Float32Array {
  const sum = new Float32Array(model.dimensions);
  for (let i = 0; i < tokens.length; i++) sum[i % model.dimensions]! += tokens[i]!;
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

let previous = Promise.resolve();
parentPort!.on("message", (passages: Passage[]) => {
  previous = previous.then(async () => {
    const vectors: Float32Array[] = [];
    for (const passage of passages) vectors.push(await embed(passage));
    parentPort!.postMessage(vectors);
  });
});
