import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { loadEncoder, MOST_TOKENS } from "./encoder.js";
import type { Passage } from "./inference.js";
import { checkFile, type PinnedModel } from "./model-files.js";

export interface InferenceSetup {
  model: PinnedModel;
  folder: string;
}

const MOST_CHARACTERS = 1000;

const { model, folder } = workerData as InferenceSetup;

function checked(file: PinnedModel["weights"]): string {
  const path = join(folder, file.path);
  checkFile(file, path);
  return path;
}

const tokenizer = new Tokenizer(JSON.parse(readFileSync(checked(model.tokenizer), "utf8")), {});
const encode = loadEncoder(checked(model.weights), model);

function tokenVectors(ids: readonly number[]): Float32Array {
  return encode(ids.length > MOST_TOKENS ? [...ids.slice(0, MOST_TOKENS - 1), ids.at(-1)!] : ids);
}

const idsOf = (text: string): number[] => tokenizer.encode(text.slice(0, MOST_CHARACTERS)).ids;

/** A word that lies past the most tokens has a vector of zeros. */
function embedWords(words: readonly string[]): Float32Array {
  const { dimensions } = model;
  const pieces = words.map((word) => idsOf(word).slice(1, -1));
  const tokens = tokenVectors(idsOf("").toSpliced(1, 0, ...pieces.flat().slice(0, MOST_TOKENS)));
  const vectors = new Float32Array(words.length * dimensions);
  let end = 1;
  for (const [at, { length }] of pieces.entries()) {
    end += length;
    if (length && end < MOST_TOKENS)
      vectors.set(unitMean(tokens.subarray((end - length) * dimensions, end * dimensions)), at * dimensions);
  }
  return vectors;
}

function embed(passage: Passage): Float32Array {
  return typeof passage === "string" ? unitMean(tokenVectors(idsOf(passage))) : embedWords(passage);
}

function unitMean(tokens: Float32Array): Float32Array {
  const sum = new Float32Array(model.dimensions);
  for (let i = 0; i < tokens.length; i++) sum[i % model.dimensions]! += tokens[i]!;
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

parentPort!.on("message", (passages: Passage[]) => parentPort!.postMessage(passages.map(embed)));
