import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import jStat from "jstat";
import { expect, it, onTestFinished } from "vitest";
import { HAS_MODEL, MODEL_FOLDER } from "../../../test/support/models.js";
import { bertGraph } from "./bert-graph.js";
import { graphOf, startEncoder } from "./encoder.js";
import { isIntact, MODEL } from "./model-files.js";

const [WIDTH, WIDE, HEADS, LAYERS, WORDS, MOST_TOKENS] = [16, 40, 2, 2, 11, 20];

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

function dense(rows: Rows, name: string, outputs = WIDTH): Rows {
  const [weights, [biases]] = [tensor(`${name}.weight`, outputs, rows[0]!.length), tensor(`${name}.bias`, 1, outputs)];
  return rows.map((row) => weights.map((weight, i) => dot(row, weight) + biases![i]!));
}

function normalised(rows: Rows, name: string): Rows {
  const [gains, biases] = ["weight", "bias"].map((part) => tensor(`${name}.LayerNorm.${part}`, 1, WIDTH)[0]!);
  return rows.map((row) => row.map((x, i) => ((x - jStat.mean(row)) / jStat.stdev(row)) * gains![i]! + biases![i]!));
}

function attended(rows: Rows, name: string): Rows {
  const [queries, keys, values] = ["query", "key", "value"].map((part) => dense(rows, `${name}.self.${part}`));
  const size = WIDTH / HEADS;
  const headOf = (row: number[], i: number) => row.slice(i - (i % size), i - (i % size) + size);
  return queries!.map((query) =>
    query.map((_, i) => {
      const shares = keys!.map((key) => Math.exp(dot(headOf(query, i), headOf(key, i)) / Math.sqrt(size)));
      return sum(values!.map((value, token) => value[i]! * shares[token]!)) / sum(shares);
    }),
  );
}

function plainBert(tokens: number[]): Rows {
  const lookUp = (name: string, rows: number, ids: number[]) =>
    ids.map((id) => tensor(`embeddings.${name}_embeddings.weight`, rows, WIDTH)[id]!);
  const placed = plus(lookUp("word", WORDS, tokens), lookUp("position", MOST_TOKENS, [...tokens.keys()]));
  let states = normalised(plus(placed, lookUp("token_type", 2, Array(tokens.length).fill(0))), "embeddings");
  for (let layer = 0; layer < LAYERS; layer++) {
    const [attention, output] = [`encoder.layer.${layer}.attention`, `encoder.layer.${layer}.output`];
    const change = dense(attended(states, attention), `${attention}.output.dense`);
    states = normalised(plus(states, change), `${attention}.output`);
    const wide = dense(states, `encoder.layer.${layer}.intermediate.dense`, WIDE);
    const active = wide.map((row) => row.map((x) => x * jStat.normal.cdf(x, 0, 1)));
    states = normalised(plus(states, dense(active, `${output}.dense`)), output);
  }
  return states;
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

plainBert([0]);
const encode = await startEncoder(bertGraph(safetensors(), { layers: LAYERS, heads: HEADS }));
const textOf = (length: number, step = 7) => Array.from({ length }, (_, at) => (at * step + length) % WORDS);

it.each([1, 2, 5, MOST_TOKENS])(
  "agrees with BERT in plain arithmetic on %i tokens, but for rounding",
  async (length) => {
    const expected = plainBert(textOf(length)).flat();
    const [vectors] = await encode([textOf(length)]);
    const errors = [...vectors!].map((value, i) => Math.abs(value - expected[i]!));
    expect(errors).toHaveLength(expected.length);
    expect(Math.max(...errors)).toBeLessThan(0.015);
  },
);

it("gives a text the same vectors in any company", async () => {
  const [alone] = await encode([textOf(3)]);
  expect((await encode([textOf(3, 2), textOf(3), textOf(3, 5)]))[1]).toEqual(alone);
});

it.skipIf(!HAS_MODEL)("replaces a damaged graph by the one that MODEL pins", { timeout: 60_000 }, async () => {
  const cache = mkdtempSync(join(tmpdir(), "overindex-graph-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  writeFileSync(join(cache, MODEL.graph.path), "damaged");
  await graphOf(MODEL, MODEL_FOLDER, cache);
  expect(isIntact(MODEL.graph, readFileSync(join(cache, MODEL.graph.path)))).toBe(true);
});
