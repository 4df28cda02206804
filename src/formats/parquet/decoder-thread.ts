import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { builtEntry } from "../../survey/package-files.js";
import type { Value } from "../table.js";
import type { Outline, Request, Source } from "./decoder.js";

const DECODER = builtEntry("formats/parquet/decoder");
const OUTLINE_MS = 60_000;
/** Some twenty times what decoding takes. */
const [REQUEST_MS, MS_A_CELL] = [5000, 0.005];
const HEAP_MB = 4096;

/** A damaged page can send hyparquet into an endless loop, and only on another thread can that be stopped. */
export class DecoderThread {
  private readonly worker: Worker;
  private readonly stalled = new AbortController();
  private readonly messages: AsyncIterator<unknown[]>;

  constructor(source: Source) {
    this.worker = new Worker(DECODER, {
      workerData: source,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    this.messages = on(this.worker, "message", { signal: this.stalled.signal });
  }

  outline(): Promise<Outline> {
    return this.reply(OUTLINE_MS);
  }

  cells(request: Request): Promise<Value[][]> {
    this.worker.postMessage(request);
    return this.reply(REQUEST_MS + MS_A_CELL * request.columns.length * (request.rowEnd - request.rowStart));
  }

  async close(): Promise<void> {
    await this.worker.on("error", () => {}).terminate();
  }

  private async reply<Reply>(patience: number): Promise<Reply> {
    const timer = setTimeout(() => this.stalled.abort(), patience);
    try {
      return (await this.messages.next()).value[0];
    } catch (error) {
      throw this.stalled.signal.aborted ? new Error("one of its pages never ends") : error;
    } finally {
      clearTimeout(timer);
    }
  }
}
