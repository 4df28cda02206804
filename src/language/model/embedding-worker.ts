import { parentPort, workerData } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import type { EmbeddingRequest } from "./create-embedder.js";
import { CONDITION_TUNING, MOST_CHARACTERS, readChecked } from "./model-files.js";
import { type ModelSetup, type OpenModel, openModel } from "./open-model.js";

const setup = workerData as ModelSetup;
const { dimensions, longest } = setup.model;
const [published, forConditions, json] = await Promise.all([
  openModel(setup),
  openModel({ ...setup, model: { ...setup.model, ...CONDITION_TUNING } }),
  readChecked(setup.model.tokenizer, setup.folder),
]);
const tokenizer = new Tokenizer(JSON.parse(json.toString()), {});

function tokensOf(text: string): number[] {
  const { ids } = tokenizer.encode(text.slice(0, MOST_CHARACTERS));
  return [...ids.slice(0, -1).slice(0, longest - 1), ids.at(-1)!];
}

/** The mean direction of its tokens' vectors. */
function vectorOf(text: string, model: OpenModel): Float32Array {
  const vectors = model.encode(model.wordVectorsOf(tokensOf(text)));
  const sum = new Float32Array(dimensions);
  for (let i = 0; i < vectors.length; i++) sum[i % dimensions]! += vectors[i]!;
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

parentPort!.on("message", ({ texts, tuned }: EmbeddingRequest) =>
  parentPort!.postMessage(texts.map((text) => vectorOf(text, tuned ? forConditions : published))),
);
