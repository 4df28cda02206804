import { setImmediate } from "node:timers/promises";

const TURN_MILLISECONDS = 4;

/** All calls share one clock, as they share the event loop: a thousand quick ones would block it like one slow one. */
const loop = { turnEnd: 0, queue: Promise.resolve() };

/** Each waiter gets a round of the event loop to itself, in the order in which they came. */
async function nextTurn(): Promise<void> {
  loop.queue = loop.queue.then(() => setImmediate());
  await loop.queue;
  loop.turnEnd = performance.now() + TURN_MILLISECONDS;
}

/** Maps over items on this thread, letting the event loop run every few milliseconds and stopping once aborted. */
export async function inTurns<Item, Result>(
  items: readonly Item[],
  work: (item: Item, position: number) => Result,
  signal?: AbortSignal,
): Promise<Result[]> {
  signal?.throwIfAborted();
  const results: Result[] = [];
  for (const item of items) {
    if (performance.now() > loop.turnEnd) {
      await nextTurn();
      signal?.throwIfAborted();
    }
    results.push(work(item, results.length));
  }
  return results;
}
