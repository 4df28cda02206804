import { closeSync, openSync, statSync } from "node:fs";
import { createKernel, FLOAT_BYTES, type Kernel, type Pointer } from "./kernel.js";
import type { PinnedModel } from "./model-files.js";
import { type Matrix, type WeightReader, weightReader } from "./weights.js";

/** Cost grows with length, and a question's subject is plain well before this. */
export const MOST_TOKENS = 64;
const WORKING_BYTES = 2 ** 21;

/** Gives each token's vector in its context, end to end. The next call overwrites them. */
export type Encode = (tokens: readonly number[]) => Float32Array;

type Dense = Matrix & { biases: Pointer };
type Norm = { gains: Pointer; biases: Pointer };
type Layer = Record<"query" | "key" | "value" | "attended" | "widen" | "narrow", Dense> &
  Record<"attendedNorm" | "narrowedNorm", Norm>;

interface Bert {
  words: Matrix;
  positions: Pointer;
  /** What every token of a first sentence adds. */
  sentence: Pointer;
  norm: Norm;
  layers: Layer[];
}

function readBert({ exact, quantised }: WeightReader, layerCount: number): Bert {
  const dense = (name: string): Dense => ({ ...quantised(`${name}.weight`), biases: exact(`${name}.bias`) });
  const norm = (name: string): Norm => ({
    gains: exact(`${name}.LayerNorm.weight`),
    biases: exact(`${name}.LayerNorm.bias`),
  });
  const layer = (name: string): Layer => ({
    query: dense(`${name}.attention.self.query`),
    key: dense(`${name}.attention.self.key`),
    value: dense(`${name}.attention.self.value`),
    attended: dense(`${name}.attention.output.dense`),
    attendedNorm: norm(`${name}.attention.output`),
    widen: dense(`${name}.intermediate.dense`),
    narrow: dense(`${name}.output.dense`),
    narrowedNorm: norm(`${name}.output`),
  });
  return {
    words: quantised("embeddings.word_embeddings.weight"),
    positions: exact("embeddings.position_embeddings.weight"),
    sentence: exact("embeddings.token_type_embeddings.weight"),
    norm: norm("embeddings"),
    layers: Array.from({ length: layerCount }, (_, at) => layer(`encoder.layer.${at}`)),
  };
}

/** Loads a BERT model from its safetensors file, with its matrices cut to a byte a weight. */
export function loadEncoder(path: string, { layers, heads }: Pick<PinnedModel, "layers" | "heads">): Encode {
  const kernel = createKernel(statSync(path).size + WORKING_BYTES);
  const file = openSync(path, "r");
  try {
    return encoderOf(readBert(weightReader(file, kernel), layers), heads, kernel);
  } finally {
    closeSync(file);
  }
}

function encoderOf(bert: Bert, heads: number, kernel: Kernel): Encode {
  const { loops } = kernel;
  const { width } = bert.words;
  const wideWidth = bert.layers[0]!.widen.rows;
  const perToken = (floats: number): Pointer => kernel.allocate(MOST_TOKENS * floats * FLOAT_BYTES);
  const [states, changes, blends] = [perToken(width), perToken(width), perToken(width)];
  const [queries, keys, values] = [perToken(width), perToken(width), perToken(width)];
  const [wide, inputs, inputScales, shares] = [perToken(wideWidth), perToken(wideWidth), perToken(1), perToken(1)];

  function applyLayer(layer: Layer, count: number): void {
    const apply = (dense: Dense, from: Pointer, to: Pointer): void => {
      loops.quantiseInputs(from, count, dense.width, inputs, inputScales);
      loops.multiply(
        inputs,
        inputScales,
        count,
        dense.weights,
        dense.scales,
        dense.biases,
        dense.rows,
        dense.width,
        to,
      );
    };
    const settle = ({ gains, biases }: Norm): void =>
      loops.addAndNormalise(states, changes, count, width, gains, biases);

    apply(layer.query, states, queries);
    apply(layer.key, states, keys);
    apply(layer.value, states, values);
    loops.attend(queries, keys, values, count, width, heads, shares, blends);
    apply(layer.attended, blends, changes);
    settle(layer.attendedNorm);

    apply(layer.widen, states, wide);
    loops.gelu(wide, count * wideWidth);
    apply(layer.narrow, wide, changes);
    settle(layer.narrowedNorm);
  }

  return (tokens) => {
    const vectors = kernel.floats(states, tokens.length * width);
    lookUp(tokens, bert, kernel, vectors);
    loops.addAndNormalise(states, bert.positions, tokens.length, width, bert.norm.gains, bert.norm.biases);
    for (const layer of bert.layers) applyLayer(layer, tokens.length);
    return vectors;
  };
}

function lookUp(tokens: readonly number[], { words, sentence }: Bert, kernel: Kernel, vectors: Float32Array): void {
  const { rows, width } = words;
  const [weights, scales] = [kernel.bytes(words.weights, rows * width), kernel.floats(words.scales, rows)];
  const shared = kernel.floats(sentence, width);
  for (const [at, token] of tokens.entries()) {
    for (let i = 0; i < width; i++) vectors[at * width + i] = weights[token * width + i]! * scales[token]! + shared[i]!;
  }
}
