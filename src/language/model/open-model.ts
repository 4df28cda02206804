import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { packageFile } from "../../survey/package-files.js";
import { isIntact, type MadeFile, type PinnedModel, readChecked, writeWhole } from "./model-files.js";
import { quantised } from "./quantise.js";
import { rowReader, tensorsIn, tune } from "./safetensors.js";
import { startTransformer, type Transformer } from "./transformer.js";

/** A model, where its files are, and where what is made from them is kept. */
export interface ModelSetup {
  model: PinnedModel;
  folder: string;
  cache: string;
}

export interface OpenModel extends Transformer {
  wordVectorsOf(tokens: readonly number[]): Float32Array;
}

/** What is slow to make from a model's files is kept, if it can be. */
export async function kept(file: MadeFile, cache: string, make: () => Promise<Buffer>): Promise<Buffer> {
  const path = join(cache, file.path);
  const known = existsSync(path) && (await readFile(path));
  if (known && isIntact(file, known)) return known;
  const made = await make();
  await writeWhole(path, made).catch(() => undefined);
  return made;
}

export async function openModel({ model, folder, cache }: ModelSetup): Promise<OpenModel> {
  const weights = await kept(model.quantised, cache, async () => {
    const tensors = tensorsIn(await readChecked(model.weights, folder));
    if (model.tuning) tune(tensors, tensorsIn(await readFile(packageFile(model.tuning))));
    return quantised(tensors, model);
  });
  return {
    ...startTransformer(weights, model),
    wordVectorsOf: rowReader(join(folder, model.weights.path), "word_embeddings.weight"),
  };
}
