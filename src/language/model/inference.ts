import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { builtEntry } from "../../survey/package-files.js";
import type { InferenceSetup } from "./inference-worker.js";

export type Infer = (texts: readonly string[]) => Promise<Float32Array[]>;

const WORKER = builtEntry("language/model/inference-worker");

// By default V8 optimises much of the runtime that only loads the model, which doubles the time of a short command.
const LATE_OPTIMISING = "--wasm-tiering-budget=100000000";
// Most of the runtime's functions are never called, so each is checked only when it first is.
const LATE_CHECKING = "--wasm-lazy-validation";

interface Waiting {
  resolve(vectors: Float32Array[]): void;
  reject(error: unknown): void;
}

/** Runs the model on a thread of its own, which keeps the process alive only while it has work. */
export function inferenceThread(setup: InferenceSetup): Infer {
  const waiting: Waiting[] = [];
  let worker: Worker | undefined;

  function start(): Worker {
    setFlagsFromString(`${LATE_OPTIMISING} ${LATE_CHECKING}`);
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
