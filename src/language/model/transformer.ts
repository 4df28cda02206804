import { KERNEL_BYTES, kernelOf } from "../../engine/kernel/instantiate.js";
import { COMPILED_KERNEL } from "./compiled.js";
import { placesIn } from "./safetensors.js";

export interface Architecture {
  layers: number;
  heads: number;
  /** The most tokens that it is given. */
  longest: number;
  /** What layer normalisation adds to a variance. */
  epsilon: number;
}

/** Each takes the word vectors of a text's tokens, one after another. */
export interface Transformer {
  /** Gives each token's vector in its context. */
  encode(words: Float32Array): Float32Array;
  /** Gives the logit of each class. */
  classify(words: Float32Array): Float32Array;
}

/** What assembly/transformer/kernel.ts exports. */
type Loops = Record<
  "add" | "attend" | "dense" | "gelu" | "narrow" | "normalise",
  (...placesAndCounts: number[]) => void
>;

const FLOAT = Float32Array.BYTES_PER_ELEMENT;
const ROOMS = ["states", "queries", "keys", "values", "change", "shorts", "scales"] as const;

/** Runs BERT or DeBERTa, from what `quantised` makes of its weights. */
export function startTransformer(file: Buffer, { layers, heads, longest, epsilon }: Architecture): Transformer {
  const tensors = placesIn(file);
  const [wide, width] = tensors.get("encoder.layer.0.intermediate.dense.weight")!.shape as [number, number];
  // The kernel works on four rows at once.
  const roomBytes = (longest + 3) * wide * FLOAT;
  const weightsAt = KERNEL_BYTES + ROOMS.length * roomBytes;
  const { loops, buffer } = kernelOf<Loops>(COMPILED_KERNEL)(weightsAt + file.length);
  new Uint8Array(buffer).set(file, weightsAt);
  const { states, queries, keys, values, change, shorts, scales } = Object.fromEntries(
    ROOMS.map((name, at) => [name, KERNEL_BYTES + at * roomBytes]),
  ) as Record<(typeof ROOMS)[number], number>;
  const at = (name: string): number => weightsAt + tensors.get(name)!.start;
  const floats = (start: number, length: number): Float32Array => new Float32Array(buffer, start, length);

  /** Passes the same rows through each of some dense layers, into the room that is named with it. */
  function dense(from: number, rows: number, targets: Record<string, number>): void {
    const shapeOf = (name: string): number[] => tensors.get(`${name}.weight`)!.shape;
    const inputs = shapeOf(Object.keys(targets)[0]!)[1]!;
    loops.narrow(from, rows, inputs, shorts, scales);
    for (const [name, to] of Object.entries(targets)) {
      const matrix = ["weight", "scales", "bias"].map((part) => at(`${name}.${part}`));
      loops.dense(shorts, scales, rows, inputs, ...matrix, shapeOf(name)[0]!, to);
    }
  }

  function normalise(name: string, rows: number): void {
    loops.normalise(states, rows, width, at(`${name}.LayerNorm.weight`), at(`${name}.LayerNorm.bias`), epsilon);
  }

  function addThrough(name: string, from: number, rows: number): void {
    dense(from, rows, { [`${name}.dense`]: change });
    loops.add(states, change, rows * width);
    normalise(name, rows);
  }

  /** Every token is attended to, but only the first `rows` go on. */
  function runLayer(name: string, tokens: number, rows: number): void {
    const [query, key, value] = ["query", "key", "value"].map((part) => `${name}.attention.self.${part}`);
    const far = [`${query}.distances`, `${key}.distances`].map((table) =>
      tensors.has(table) ? at(table) + (longest - 1) * width * FLOAT : 0,
    );
    dense(states, tokens, { [query!]: queries, [key!]: keys, [value!]: values });
    loops.attend(queries, keys, values, ...far, tokens, width, heads, scales, change);
    addThrough(`${name}.attention.output`, change, rows);
    dense(states, rows, { [`${name}.intermediate.dense`]: values });
    loops.gelu(values, rows * wide);
    addThrough(`${name}.output`, values, rows);
  }

  function encode(words: Float32Array, wanted?: number): Float32Array {
    const tokens = words.length / width;
    floats(states, words.length).set(words);
    if (tensors.has("embeddings.places")) loops.add(states, at("embeddings.places"), words.length);
    normalise("embeddings", tokens);
    for (let layer = 0; layer < layers; layer++)
      runLayer(`encoder.layer.${layer}`, tokens, layer === layers - 1 ? (wanted ?? tokens) : tokens);
    return floats(states, words.length).slice();
  }

  function classify(words: Float32Array): Float32Array {
    encode(words, 1);
    dense(states, 1, { "pooler.dense": values });
    loops.gelu(values, width);
    dense(values, 1, { classifier: change });
    return floats(change, tensors.get("classifier.bias")!.shape[0]!).slice();
  }
  return { encode, classify };
}
