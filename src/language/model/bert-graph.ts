import { ELEMENT, type GraphBuilder, onnxFile } from "./onnx.js";

interface Tensor {
  values: Float32Array;
  shape: number[];
}

type Header = Record<string, { shape: number[]; data_offsets: [start: number, end: number] }>;

const LENGTH_BYTES = 8;
const GREATEST_BYTE = 127;
const NORMALISING = { epsilon: 1e-12 };

/** A safetensors file holds the length of a JSON header, that header, and then the tensors that it places. */
function tensorsIn(file: Buffer): (name: string) => Tensor {
  const headerEnd = LENGTH_BYTES + Number(file.readBigUInt64LE());
  const header: Header = JSON.parse(file.toString("utf8", LENGTH_BYTES, headerEnd));
  return (name) => {
    const { shape, data_offsets } = header[name]!;
    const [start, end] = data_offsets.map((offset) => file.byteOffset + headerEnd + offset);
    return { shape, values: new Float32Array(file.buffer.slice(start, end)) };
  };
}

/** A matrix as bytes, with a scale for each row. */
function quantised({ values, shape }: Tensor): { bytes: Int8Array; scales: Float32Array; rows: number; width: number } {
  const [rows, width] = shape as [number, number];
  const [bytes, scales] = [new Int8Array(values.length), new Float32Array(rows)];
  for (let row = 0; row < rows; row++) {
    let greatest = 0;
    for (let at = row * width; at < (row + 1) * width; at++) greatest = Math.max(greatest, Math.abs(values[at]!));
    scales[row] = greatest / GREATEST_BYTE;
    for (let at = row * width; at < (row + 1) * width; at++) bytes[at] = Math.round(values[at]! / scales[row]!);
  }
  return { bytes, scales, rows, width };
}

/**
 * Turns each token's vector into bytes with a scale of its own, and gives a way to multiply those by weights. The
 * runtime's own quantising has one scale for a whole batch, by which a text's vector would depend on its neighbours.
 */
function multiplier(vectors: string, { apply, constant }: GraphBuilder): (weights: Tensor) => string {
  const [step, zero] = [
    constant(Float32Array.of(1 / GREATEST_BYTE), []),
    constant(Uint8Array.of(GREATEST_BYTE + 1), []),
  ];
  const greatest = apply("ReduceMax", [apply("Abs", [vectors])], { axes: [-1] });
  const inputs = apply("QuantizeLinear", [apply("Div", [vectors, greatest]), step, zero]);
  return (weights) => {
    const { bytes, scales, rows, width } = quantised(weights);
    const transposed = bytes.map((_, at) => bytes[(at % rows) * width + Math.floor(at / rows)]!);
    const operands = [inputs, constant(transposed, [width, rows]), step, constant(scales, [rows]), zero];
    return apply("Mul", [apply("com.microsoft:MatMulIntegerToFloat", operands), greatest]);
  };
}

function rowsOf(table: Tensor, indexes: string, { apply, constant }: GraphBuilder): string {
  const { bytes, scales, rows, width } = quantised(table);
  const steps = apply("Cast", [apply("Gather", [constant(bytes, [rows, width]), indexes])], { to: ELEMENT.float });
  return apply("Mul", [steps, apply("Gather", [constant(scales, [rows, 1]), indexes])]);
}

/**
 * A BERT model's weights as an ONNX file of a quarter of their size. From `tokens` of shape [texts, length]
 * and their `positions` of shape [length], it gives every token's vector.
 */
export function bertGraph(safetensors: Buffer, { layers, heads }: { layers: number; heads: number }): Uint8Array {
  const tensor = tensorsIn(safetensors);
  return onnxFile((graph) => {
    const { apply, constant, input } = graph;
    const exact = (name: string): string => constant(tensor(name).values, tensor(name).shape);
    const dense = (name: string, times: (weights: Tensor) => string): string =>
      apply("Add", [times(tensor(`${name}.weight`)), exact(`${name}.bias`)]);
    const normalisedSum = (name: string, ...terms: [string, string]): string =>
      apply(
        "com.microsoft:SkipLayerNormalization",
        [...terms, exact(`${name}.LayerNorm.weight`), exact(`${name}.LayerNorm.bias`)],
        NORMALISING,
      );

    const words = rowsOf(tensor("embeddings.word_embeddings.weight"), input("tokens", ELEMENT.int32), graph);
    const places = apply("Gather", [exact("embeddings.position_embeddings.weight"), input("positions", ELEMENT.int32)]);
    const { values, shape } = tensor("embeddings.token_type_embeddings.weight");
    const firstSentence = constant(values.subarray(0, shape[1]), shape.slice(1));
    let states = normalisedSum("embeddings", words, apply("Add", [places, firstSentence]));
    for (let layer = 0; layer < layers; layer++) {
      const name = `encoder.layer.${layer}`;
      const timesStates = multiplier(states, graph);
      const parts = ["query", "key", "value"].map((part) => dense(`${name}.attention.self.${part}`, timesStates));
      const attended = apply("com.microsoft:MultiHeadAttention", parts, { num_heads: heads });
      states = normalisedSum(
        `${name}.attention.output`,
        states,
        dense(`${name}.attention.output.dense`, multiplier(attended, graph)),
      );
      const wide = apply("com.microsoft:Gelu", [dense(`${name}.intermediate.dense`, multiplier(states, graph))]);
      states = normalisedSum(`${name}.output`, states, dense(`${name}.output.dense`, multiplier(wide, graph)));
    }
    return states;
  });
}
