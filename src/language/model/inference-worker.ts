import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { Tokenizer } from "@huggingface/tokenizers";
import { graphOf, startEncoder } from "./encoder.js";
import type { Passage } from "./inference.js";
import { type PinnedModel, readChecked } from "./model-files.js";

export interface InferenceSetup {
  model: PinnedModel;
  folder: string;
  /** Where what is made from the model's files is kept. */
  cache: string;
}

/** A passage's tokens, and the run of them that each of its vectors stands for. */
interface Tokenised {
  tokens: number[];
  spans: [start: number, end: number][];
}

/** Cost grows with length, and a question's subject is plain well before this. */
const MOST_TOKENS = 64;
const MOST_CHARACTERS = 1000;
/** Texts that run together share the cost of reading the weights. More than this would only take memory. */
const MOST_AT_ONCE = 16;

const { model, folder, cache } = workerData as InferenceSetup;
const { dimensions } = model;
const port = parentPort!;
const [vocabulary, graph] = await Promise.all([readChecked(model.tokenizer, folder), graphOf(model, folder, cache)]);
const tokenizer = new Tokenizer(JSON.parse(vocabulary.toString()), {});
const encode = await startEncoder(graph);
const [opening, closing] = tokenizer.encode("").ids as [number, number];

function tokenised(passage: Passage): Tokenised {
  const pieces = [passage]
    .flat()
    .map((text): number[] => tokenizer.encode(text.slice(0, MOST_CHARACTERS)).ids.slice(1, -1));
  const tokens = [opening, ...pieces.flat().slice(0, MOST_TOKENS - 2), closing];
  if (typeof passage === "string") return { tokens, spans: [[0, tokens.length]] };
  let end = 1;
  const spans = pieces.map(({ length }): [number, number] => {
    end += length;
    return end < MOST_TOKENS ? [end - length, end] : [0, 0];
  });
  return { tokens, spans };
}

/** Each span's mean direction, end to end. An empty span, as of a word past the most tokens, gives zeros. */
function pooled(tokenVectors: Float32Array, { spans }: Tokenised): Float32Array {
  const vectors = new Float32Array(spans.length * dimensions);
  for (const [at, [start, end]] of spans.entries()) {
    const sum = new Float32Array(dimensions);
    for (let i = start * dimensions; i < end * dimensions; i++) sum[i % dimensions]! += tokenVectors[i]!;
    const length = Math.hypot(...sum) || 1;
    vectors.set(
      sum.map((value) => value / length),
      at * dimensions,
    );
  }
  return vectors;
}

/** Answers in order, and each request as soon as it can, so that its caller gets on while the rest run. */
async function answer(requests: readonly Passage[][]): Promise<void> {
  const asked = requests.map((passages) => passages.map(tokenised));
  const all = asked.flat();
  const done = new Map<Tokenised, Float32Array>();
  for (const request of asked) {
    for (const first of request) {
      if (done.has(first)) continue;
      const alike = all.filter((one) => !done.has(one) && one.tokens.length === first.tokens.length);
      const batch = alike.slice(0, MOST_AT_ONCE);
      const encoded = await encode(batch.map(({ tokens }) => tokens));
      for (const [at, one] of batch.entries()) done.set(one, pooled(encoded[at]!, one));
    }
    port.postMessage(request.map((one) => done.get(one)));
  }
}

let previous = Promise.resolve();
port.on("message", (first: Passage[]) => {
  const requests = [first];
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) requests.push(next.message);
  previous = previous.then(() => answer(requests));
});
