import { Worker } from "node:worker_threads";
import { builtEntry } from "../../survey/package-files.js";
import type { ModelSetup } from "./open-model.js";

interface Waiting<Reply> {
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

/**
 * Runs a model on a thread of its own, which answers in order and keeps the process alive only while it has work. The
 * signal ends it.
 */
export function modelThread<Request, Reply>(
  setup: ModelSetup,
  signal?: AbortSignal,
): (request: Request) => Promise<Reply> {
  const waiting: Waiting<Reply>[] = [];
  let worker: Worker | undefined;

  signal?.addEventListener("abort", () => void worker?.terminate());

  function start(): Worker {
    const started = new Worker(builtEntry(setup.model.worker), { workerData: setup, execArgv: [] });
    started.on("message", (reply: Reply) => {
      waiting.shift()?.resolve(reply);
      if (!waiting.length) started.unref();
    });
    let failure = new Error(`${setup.model.title} was stopped`);
    started.on("error", (error) => {
      failure = error;
    });
    started.on("exit", () => {
      worker = undefined;
      for (const { reject } of waiting.splice(0)) reject(failure);
    });
    return started;
  }

  return (request) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      worker ??= start();
      waiting.push({ resolve, reject });
      worker.ref();
      worker.postMessage(request);
    });
}
