const WORTH_KEEPING = 2 ** 20;
const MOST_SPARE_BYTES = 48 * 2 ** 20;

/** One list for the process, as there is one pool of threads to fill them. */
const spares: ArrayBuffer[] = [];

/**
 * A caller's promise to say when it is done with some tallies. A profile's sums take tens of megabytes, and using
 * that memory again spares the page faults and the full garbage collections that new memory brings.
 */
export class Loan {
  readonly #buffers: ArrayBuffer[] = [];

  add(buffer: ArrayBuffer): void {
    if (buffer.byteLength >= WORTH_KEEPING) this.#buffers.push(buffer);
  }

  /** The tallies' arrays become empty, so that a late reader cannot see another audience's sums. */
  end(): void {
    for (const buffer of this.#buffers.splice(0)) spares.unshift(structuredClone(buffer, { transfer: [buffer] }));
    while (spares.reduce((bytes, spare) => bytes + spare.byteLength, 0) > MOST_SPARE_BYTES) spares.pop();
  }
}

/** Memory of just this size, with anything in it, where a loan has left some. */
export function takeSpare(bytes: number): ArrayBuffer | undefined {
  const at = spares.findIndex(({ byteLength }) => byteLength === bytes);
  return at < 0 ? undefined : spares.splice(at, 1)[0];
}
