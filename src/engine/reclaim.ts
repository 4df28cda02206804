import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { lazy } from "../survey/once-per.js";

/** Garbage that is worth the pause of a collection. */
const SLACK_BYTES = 64 << 20;

const collector = lazy((): (() => void) => {
  setFlagsFromString("--expose-gc");
  return runInNewContext("gc");
});

/**
 * Shared memory is freed once every thread that saw it has collected its garbage, and V8 does not count it towards
 * starting a collection. The function returned takes a running total of the bytes that may have become garbage, and
 * collects this thread's whenever that has grown enough.
 */
export function createReclaimer(): (totalBytes: number) => void {
  let collectedAt = 0;
  return (totalBytes) => {
    if (totalBytes - collectedAt < SLACK_BYTES) return;
    collectedAt = totalBytes;
    collector()();
  };
}
