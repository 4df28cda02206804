import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { isIntact, type PinnedModel, readChecked, writeWhole } from "./model-files.js";

/** For texts of equally many tokens, each token's vector in its context: a text's end to end. */
export type Encode = (texts: readonly (readonly number[])[]) => Promise<Float32Array[]>;

/** The weights as the runtime takes them. Converting takes a second, so the result is kept in `cache`, if it can be. */
export async function graphOf(model: PinnedModel, folder: string, cache: string): Promise<Uint8Array> {
  const path = join(cache, model.graph.path);
  const kept = existsSync(path) && (await readFile(path));
  if (kept && isIntact(model.graph, kept)) return kept;
  const { bertGraph } = await import("./bert-graph.js");
  const graph = bertGraph(await readChecked(model.weights, folder), model);
  await writeWhole(path, graph).catch(() => undefined);
  return graph;
}

export async function startEncoder(graph: Uint8Array): Promise<Encode> {
  const session = await startSession(graph);
  return async (texts) => {
    const { length } = texts[0]!;
    const output = await session.run({
      tokens: new Tensor(Int32Array.from(texts.flat()), [texts.length, length]),
      positions: new Tensor(Int32Array.from(texts[0]!.keys())),
    });
    const vectors = Object.values(output)[0]!.data as Float32Array;
    const each = vectors.length / texts.length;
    return texts.map((_, at) => vectors.subarray(at * each, (at + 1) * each));
  };
}

/**
 * V8 optimises a WebAssembly function once it has used up a budget, and Node cannot exit meanwhile. One function of the
 * runtime takes a second and gains little, so its budget is set beyond a short command's work. The sums still spend
 * theirs within a few texts. Most functions are never called, so each is checked only when it first is.
 */
async function startSession(graph: Uint8Array): Promise<InferenceSession> {
  env.wasm.numThreads = 1;
  env.logLevel = "error";
  setFlagsFromString("--wasm-tiering-budget=2000000000 --wasm-lazy-validation");
  try {
    // The graph is written with the fused operators already.
    return await InferenceSession.create(graph, { graphOptimizationLevel: "disabled" });
  } finally {
    // Flags hold for the whole process, and the engine's loops should be optimised at once.
    setFlagsFromString("--wasm-tiering-budget=1800000");
  }
}
