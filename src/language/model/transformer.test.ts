import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import jStat from "jstat";
import { describe, expect, it, onTestFinished } from "vitest";
import { folderOf, HAS_MODEL } from "../../../test/support/models.js";
import { CONDITION_TUNING, EMBEDDING_MODEL, ENTAILMENT_MODEL, isIntact } from "./model-files.js";
import { openModel } from "./open-model.js";
import { quantised } from "./quantise.js";
import { tensorsIn, tune } from "./safetensors.js";
import { startTransformer } from "./transformer.js";

const [WIDTH, WIDE, HEADS, LAYERS, WORDS, MOST_TOKENS, RANK] = [16, 40, 2, 2, 11, 20, 2];
const ARCHITECTURE = { layers: LAYERS, heads: HEADS, longest: MOST_TOKENS, epsilon: 1e-12 };

type Rows = number[][];
const tensors = new Map<string, Rows>();
let drawn = 0;

/** Arbitrary weights, made on first use, so the plain model below also says what the file holds. */
function tensor(name: string, rows: number, width: number): Rows {
  const arbitrary = () => Array.from({ length: width }, () => Math.sin((++drawn) ** 2) / 2);
  if (!tensors.has(name)) tensors.set(name, Array.from({ length: rows }, arbitrary));
  return tensors.get(name)!;
}

const sum = (values: number[]) => values.reduce((a, b) => a + b);
const dot = (a: number[], b: number[]) => sum(a.map((value, i) => value * b[i]!));
const plus = (a: Rows, b: Rows) => a.map((row, r) => row.map((value, i) => value + b[r]![i]!));

/** Some matrices are tuned, by the product of two thin ones. */
function weightsOf(name: string, outputs: number, inputs: number): Rows {
  const weights = tensor(name, outputs, inputs);
  if (!/^deberta.*(?:key|intermediate)/.test(name)) return weights;
  const [up, down] = [tensor(`${name}.up`, outputs, RANK), tensor(`${name}.down`, RANK, inputs)];
  const changeAt = (row: number, column: number) => sum(down.map((thin, k) => up[row]![k]! * thin[column]!));
  return weights.map((row, r) => row.map((weight, c) => weight + changeAt(r, c)));
}

function dense(rows: Rows, name: string, outputs = WIDTH): Rows {
  const [weights, [biases]] = [
    weightsOf(`${name}.weight`, outputs, rows[0]!.length),
    tensor(`${name}.bias`, 1, outputs),
  ];
  return rows.map((row) => weights.map((weight, i) => dot(row, weight) + biases![i]!));
}

function normalised(rows: Rows, name: string): Rows {
  const [gains, biases] = ["weight", "bias"].map((part) => tensor(`${name}.LayerNorm.${part}`, 1, WIDTH)[0]!);
  return rows.map((row) => row.map((x, i) => ((x - jStat.mean(row)) / jStat.stdev(row)) * gains![i]! + biases![i]!));
}

const gelu = (rows: Rows) => rows.map((row) => row.map((x) => x * jStat.normal.cdf(x, 0, 1)));
const lookUp = (name: string, rows: number, ids: number[]) =>
  ids.map((id) => tensor(`${name}.weight`, rows, WIDTH)[id]!);

const SIZE = WIDTH / HEADS;
/** Of the head that a dimension belongs to. */
const headDot = (a: number[], b: number[], dimension: number) => {
  const start = dimension - (dimension % SIZE);
  return dot(a.slice(start, start + SIZE), b.slice(start, start + SIZE));
};

function layerOf(states: Rows, name: string, values: Rows, score: (i: number, j: number, dimension: number) => number) {
  const attended = states.map((row, i) =>
    row.map((_, dimension) => {
      const shares = states.map((_, j) => Math.exp(score(i, j, dimension)));
      return sum(values.map((value, j) => value[dimension]! * shares[j]!)) / sum(shares);
    }),
  );
  const mixed = normalised(plus(states, dense(attended, `${name}.attention.output.dense`)), `${name}.attention.output`);
  const wide = gelu(dense(mixed, `${name}.intermediate.dense`, WIDE));
  return normalised(plus(mixed, dense(wide, `${name}.output.dense`)), `${name}.output`);
}

function plainBert(tokens: number[]): Rows {
  const words = lookUp("embeddings.word_embeddings", WORDS, tokens);
  const places = lookUp("embeddings.position_embeddings", MOST_TOKENS, [...tokens.keys()]);
  const sentence = lookUp("embeddings.token_type_embeddings", 2, Array(tokens.length).fill(0));
  let states = normalised(plus(plus(words, places), sentence), "embeddings");
  for (let layer = 0; layer < LAYERS; layer++) {
    const name = `encoder.layer.${layer}`;
    const [q, k, v] = ["query", "key", "value"].map((part) => dense(states, `${name}.attention.self.${part}`));
    states = layerOf(states, name, v!, (i, j, at) => headDot(q![i]!, k![j]!, at) / Math.sqrt(SIZE));
  }
  return states;
}

/** As in Hugging Face's DebertaV2ForSequenceClassification, where both terms of distance go by i - j. */
function plainDeberta(tokens: number[]): number[] {
  const middle = MOST_TOKENS + 3;
  const distances = normalised(tensor("deberta.encoder.rel_embeddings.weight", 2 * middle, WIDTH), "deberta.encoder");
  let states = normalised(lookUp("deberta.embeddings.word_embeddings", WORDS, tokens), "deberta.embeddings");
  for (let layer = 0; layer < LAYERS; layer++) {
    const name = `deberta.encoder.layer.${layer}`;
    const partsOf = (rows: Rows) =>
      ["query", "key", "value"].map((part) => dense(rows, `${name}.attention.self.${part}_proj`));
    const [[q, k, v], [farQ, farK]] = [partsOf(states), partsOf(distances)] as [Rows[], Rows[]];
    const score = (i: number, j: number, at: number) =>
      headDot(q![i]!, k![j]!, at) +
      headDot(q![i]!, farK![middle + i - j]!, at) +
      headDot(k![j]!, farQ![middle + i - j]!, at);
    states = layerOf(states, name, v!, (i, j, at) => score(i, j, at) / Math.sqrt(3 * SIZE));
  }
  return dense(gelu(dense(states.slice(0, 1), "pooler.dense")), "classifier", 3)[0]!;
}

function safetensors(): Buffer {
  let end = 0;
  const entries = [...tensors].map(([name, rows]) => {
    const start = end;
    end += rows.flat().length * 4;
    const shape = rows.length === 1 ? [rows[0]!.length] : [rows.length, rows[0]!.length];
    return [name, { dtype: "F32", shape, data_offsets: [start, end] }];
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const data = Float32Array.from([...tensors.values()].flat(2));
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    Buffer.from(data.buffer),
  ]);
}

/** The product's own transformer, on the weights that a plain one uses. */
function started(plain: (tokens: number[]) => unknown, words: string) {
  const before = new Set(tensors.keys());
  plain([0]);
  const own = new Map([...tensorsIn(safetensors())].filter(([name]) => !before.has(name)));
  const published = new Map([...own].filter(([name]) => !/\.(?:up|down)$/.test(name)));
  tune(published, own);
  const transformer = startTransformer(quantised(published, ARCHITECTURE), ARCHITECTURE);
  return { ...transformer, wordsOf: (text: number[]) => Float32Array.from(lookUp(words, WORDS, text).flat()) };
}

const bert = started(plainBert, "embeddings.word_embeddings");
const deberta = started(plainDeberta, "deberta.embeddings.word_embeddings");
const encode = (text: number[]) => bert.encode(bert.wordsOf(text));
const textOf = (length: number, step = 7) => Array.from({ length }, (_, at) => (at * step + length) % WORDS);

function worstError(actual: Float32Array, expected: number[]): number {
  expect(actual).toHaveLength(expected.length);
  return Math.max(...expected.map((value, i) => Math.abs(value - actual[i]!)));
}

describe.each([1, 2, 5, 7, MOST_TOKENS])("on %i tokens, but for rounding", (length) => {
  const text = textOf(length);

  it("agrees with BERT in plain arithmetic", () => {
    expect(worstError(encode(text), plainBert(text).flat())).toBeLessThan(0.015);
  });

  it("agrees with a tuned DeBERTa in plain arithmetic", () => {
    expect(worstError(deberta.classify(deberta.wordsOf(text)), plainDeberta(text))).toBeLessThan(0.015);
  });
});

it("gives a text the same vectors after any other", () => {
  const first = encode(textOf(3));
  encode(textOf(MOST_TOKENS, 5));
  expect(encode(textOf(3))).toEqual(first);
});

it.skipIf(!HAS_MODEL).each([EMBEDDING_MODEL, { ...EMBEDDING_MODEL, ...CONDITION_TUNING }, ENTAILMENT_MODEL])(
  "replaces damaged weights by those that $title pins in $quantised.path",
  { timeout: 60_000 },
  async (model) => {
    const cache = mkdtempSync(join(tmpdir(), "overindex-quantised-"));
    onTestFinished(() => rmSync(cache, { recursive: true }));
    writeFileSync(join(cache, model.quantised.path), "damaged");
    await openModel({ model, folder: folderOf(model), cache });
    expect(isIntact(model.quantised, readFileSync(join(cache, model.quantised.path)))).toBe(true);
  },
);
