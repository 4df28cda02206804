import { safetensorsOf, type Tensor, type Tensors } from "./safetensors.js";
import type { Architecture } from "./transformer.js";

type Named = [name: string, tensor: Tensor<Float32Array | Int8Array>];

const GREATEST_BYTE = 127;

const rowsIn = ({ values, shape: [count, width] }: Tensor): Float32Array[] =>
  Array.from({ length: count! }, (_, row) => values.subarray(row * width!, (row + 1) * width!));

function matrixOf(rows: readonly Float32Array[]): Tensor {
  return { values: Float32Array.from(rows.flatMap((row) => [...row])), shape: [rows.length, rows[0]!.length] };
}

/** A matrix as bytes, with a scale for each row. */
function asBytes(name: string, matrix: Tensor): Named[] {
  const [rows, width] = matrix.shape as [number, number];
  const greatest = rowsIn(matrix).map((row) => row.reduce((most, value) => Math.max(most, Math.abs(value)), 0));
  const scales = Float32Array.from(greatest, (most) => most / GREATEST_BYTE);
  const values = new Int8Array(matrix.values.map((value, at) => Math.round(value / scales[Math.floor(at / width)]!)));
  return [
    [name, { values, shape: matrix.shape }],
    [name.replace(/weight$/, "scales"), { values: scales, shape: [rows] }],
  ];
}

/** What BERT adds to a word's vector for its place in a text of one sentence. */
function placesOf(tensors: Tensors, { longest }: Architecture): Named[] {
  const [sentence] = rowsIn(tensors.get("embeddings.token_type_embeddings.weight")!);
  const places = rowsIn(tensors.get("embeddings.position_embeddings.weight")!).slice(0, longest);
  return [["embeddings.places", matrixOf(places.map((place) => place.map((value, i) => value + sentence![i]!)))]];
}

/** DeBERTa's query and key for each distance between two tokens, from the most negative up. No text changes them. */
function distancesOf(tensors: Tensors, { longest, epsilon }: Architecture): Named[] {
  const all = rowsIn(tensors.get("encoder.rel_embeddings.weight")!);
  const [gains, biases] = ["weight", "bias"].map((part) => tensors.get(`encoder.LayerNorm.${part}`)!.values);
  const distances = all.slice(all.length / 2 - longest + 1, all.length / 2 + longest).map((row) => {
    const mean = row.reduce((sum, value) => sum + value) / row.length;
    const variance = row.reduce((sum, value) => sum + (value - mean) * (value - mean), 0) / row.length;
    return row.map((value, i) => ((value - mean) / Math.sqrt(variance + epsilon)) * gains![i]! + biases![i]!);
  });
  const through = (layer: string): Named => {
    const weights = rowsIn(tensors.get(`${layer}.weight`)!);
    const project = (distance: Float32Array): Float32Array =>
      tensors.get(`${layer}.bias`)!.values.map((bias, output) => {
        const row = weights[output]!;
        let sum = bias;
        for (let i = 0; i < row.length; i++) sum += row[i]! * distance[i]!;
        return sum;
      });
    return [`${layer}.distances`, matrixOf(distances.map(project))];
  };
  return [...tensors.keys()].flatMap((name) => name.match(/.*\.(?:query|key)(?=\.bias$)/) ?? []).map(through);
}

/**
 * A safetensors file of what `startTransformer` needs of BERT or DeBERTa, under BERT's names. Most of the weights are
 * word vectors, of which a text needs few, so those stay in their own file.
 */
export function quantised(published: Tensors, architecture: Architecture): Buffer {
  const tensors = new Map([...published].map(([name, tensor]) => [name.replace(/^deberta\.|_proj/g, ""), tensor]));
  const layers = [...tensors].flatMap(([name, tensor]): Named[] =>
    name.includes("_embeddings") ? [] : tensor.shape.length > 1 ? asBytes(name, tensor) : [[name, tensor]],
  );
  const positions = tensors.has("encoder.rel_embeddings.weight") ? distancesOf : placesOf;
  return safetensorsOf(new Map([...positions(tensors, architecture), ...layers]));
}
