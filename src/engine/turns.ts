import { setImmediate } from "node:timers/promises";

const TURN_MILLISECONDS = 4;

/** Maps over items on this thread, letting the event loop run every few milliseconds and stopping once aborted. */
export async function inTurns<Item, Result>(
  items: readonly Item[],
  work: (item: Item, position: number) => Result,
  signal?: AbortSignal,
): Promise<Result[]> {
  signal?.throwIfAborted();
  const results: Result[] = [];
  let turnStart = performance.now();
  for (const item of items) {
    if (performance.now() - turnStart > TURN_MILLISECONDS) {
      await setImmediate();
      signal?.throwIfAborted();
      turnStart = performance.now();
    }
    results.push(work(item, results.length));
  }
  return results;
}
