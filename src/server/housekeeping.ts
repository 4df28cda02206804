import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { prepareQuestionnaire } from "../language/audience/questionnaire/questionnaire.js";
import { warmUp } from "../language/search/search-index.js";
import type { Retention } from "../store/retention.js";
import { OWNER } from "../store/store.js";
import type { Services } from "./services.js";
import { sweepUploads } from "./web/imports/upload-folder.js";

interface Chore {
  name: string;
  firstAfterMs: number;
  everyMs: number;
  run(): Promise<void>;
}

const LULL_MS = 1_500;
const IDLE = 0.1;

/** Resolves once the event loop has been all but idle for a while. */
async function lull(signal: AbortSignal): Promise<void> {
  for (let use = 1; use > IDLE; ) {
    const before = performance.eventLoopUtilization();
    await sleep(LULL_MS, undefined, { signal, ref: false });
    use = performance.eventLoopUtilization(before).utilization;
  }
}

/** Does the background work until the signal aborts. A chore that fails is logged and tried again next time. */
export function keepHouse({ store, models, log }: Services, retention: Retention, signal: AbortSignal): void {
  const repeat = async ({ name, firstAfterMs, everyMs, run }: Chore): Promise<void> => {
    let failing = false;
    for (let wait = firstAfterMs; await sleep(wait, true, { signal, ref: false }).catch(() => false); wait = everyMs) {
      try {
        await run();
        failing = false;
      } catch (err) {
        if (!failing && !signal.aborted) log.warn({ err }, `${name} failed`);
        failing = true;
      }
    }
  };
  // So that the first question on a dataset, also one imported later, does not wait for its index.
  const indexDatasets = async (): Promise<void> => {
    for (const dataset of await store.view(OWNER).datasets()) await warmUp({ dataset }, models);
  };
  const readQuestionnaires = async (): Promise<void> => {
    for (const dataset of await store.view(OWNER).datasets()) await prepareQuestionnaire(dataset, signal);
  };
  // Later, since a first question needs the index sooner than it needs this.
  void repeat({ name: "reading questionnaires", firstAfterMs: 2_000, everyMs: 5_000, run: readQuestionnaires });
  // Its first start quantises it, which takes seconds, so it waits for a lull; an audience that needs it sooner starts it then.
  void lull(signal).then(models.entailer, () => undefined);
  void repeat({ name: "indexing", firstAfterMs: 0, everyMs: 5_000, run: indexDatasets });
  void repeat({ name: "sweeping uploads", firstAfterMs: 0, everyMs: 600_000, run: () => sweepUploads(store) });
  void repeat({ name: "tidying", firstAfterMs: 60_000, everyMs: 600_000, run: () => store.tidy(retention, signal) });
}
