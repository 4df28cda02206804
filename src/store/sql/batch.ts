import { setImmediate as nextTurn } from "node:timers/promises";

export interface Batch<Item> {
  /** Resolves once the items are written. */
  add(items: readonly Item[]): Promise<void>;
  /** Resolves once nothing is waiting or being written. */
  settled(): Promise<void>;
}

/** Writes together all that arrives while the last write is under way, or during a pause: by default, one turn of the event loop. */
export function createBatch<Item>(
  write: (items: Item[]) => Promise<void>,
  pause: () => Promise<void> = nextTurn,
): Batch<Item> {
  let waiting: { items: Item[]; written: Promise<void> } | undefined;
  let latest: Promise<void> = Promise.resolve();

  const startBatch = (): NonNullable<typeof waiting> => {
    const items: Item[] = [];
    const written = latest.then(pause).then(() => {
      waiting = undefined;
      return write(items);
    });
    // Those who added to it hear of a failure; the next batch need not.
    latest = written.catch(() => undefined);
    return { items, written };
  };

  return {
    add(items) {
      waiting ??= startBatch();
      for (const item of items) waiting.items.push(item);
      return waiting.written;
    },
    settled: () => latest,
  };
}
