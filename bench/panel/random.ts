/** Marsaglia's xorshift, as 32 bits. A million respondents take a billion draws, so loops call it directly. */
export function next(state: number): number {
  const first = state ^ (state << 13);
  const second = first ^ (first >>> 17);
  return second ^ (second << 5);
}

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed: number): () => number {
  const state = Int32Array.of(next(Math.imul(seed, 0x9e3779b1)) | 1);
  return () => {
    state[0] = next(state[0]!);
    return (Math.imul(state[0], 0x2545f491) >>> 0) / 2 ** 32;
  };
}

/** A state for `next`, which must not be zero. */
export function stateFrom(random: () => number): number {
  return (random() * 2 ** 32) | 1;
}
