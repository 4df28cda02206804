import { parentPort, workerData } from "node:worker_threads";
import type { Bearing, Pair } from "../models.js";
import { ENTAILMENT_PIECES, MOST_CHARACTERS, readChecked } from "./model-files.js";
import { kept, type ModelSetup, openModel } from "./open-model.js";
import { listedPieces, pairEncoder } from "./unigram.js";

const setup = workerData as ModelSetup;
const model = await openModel(setup);
const pieces = await kept(ENTAILMENT_PIECES, setup.cache, async () =>
  Buffer.from(listedPieces((await readChecked(setup.model.tokenizer, setup.folder)).toString())),
);
const encode = pairEncoder(pieces.toString());

/** Too long a pair loses the start of its premise, so that the answer and the statement stay. */
function tokensOf({ premise, statement }: Pair): number[] {
  const ids = encode(premise.slice(-MOST_CHARACTERS), statement);
  return [ids[0]!, ...ids.slice(1).slice(1 - setup.model.longest)];
}

function bearingOf(pair: Pair): Bearing {
  const logits = [...model.classify(model.wordVectorsOf(tokensOf(pair)))];
  const total = Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit), 0));
  const [excludes, includes, unrelated] = logits.map((logit) => Math.exp(logit - total)) as [number, number, number];
  return { includes, excludes, unrelated };
}

parentPort!.on("message", (pair: Pair) => parentPort!.postMessage(bearingOf(pair)));
