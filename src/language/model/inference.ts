import { Worker } from "node:worker_threads";
import { builtEntry } from "../../survey/package-files.js";
import type { InferenceSetup } from "./inference-worker.js";

/** A text gives one vector, and a sentence's words give one each, end to end. */
export type Passage = string | readonly string[];
export type Infer = (passages: readonly Passage[]) => Promise<Float32Array[]>;

const WORKER = builtEntry("language/model/inference-worker");

interface Waiting {
  resolve(vectors: Float32Array[]): void;
  reject(error: unknown): void;
}

/** Runs the model on a thread of its own, which keeps the process alive only while it has work. */
export function inferenceThread(setup: InferenceSetup): Infer {
  const waiting: Waiting[] = [];
  let worker: Worker | undefined;

  function start(): Worker {
    const started = new Worker(WORKER, { workerData: setup, execArgv: [] });
    started.on("message", (vectors: Float32Array[]) => {
      waiting.shift()?.resolve(vectors);
      if (!waiting.length) started.unref();
    });
    started.on("error", (error) => {
      worker = undefined;
      for (const { reject } of waiting.splice(0)) reject(error);
    });
    return started;
  }

  return (texts) =>
    new Promise((resolve, reject) => {
      worker ??= start();
      waiting.push({ resolve, reject });
      worker.ref();
      worker.postMessage(texts);
    });
}
