import type { Shape } from "../packing/layout.js";
import { SUMS_PER_SLOT } from "../packing/sections.js";

export const WHOLE_WORD = 0b1111;

/** Which parts of a layout to sum. */
export interface Wanted extends Shape {
  words: Int32Array;
  /** For each of `words`, a bit for each of its bytes that is needed. */
  bytes: Uint8Array;
  /** The stretches of the slots' sums that those words fill. */
  spans: { from: number; to: number }[];
}

export function wantedOf({ choices, firstSlots }: Shape, bytesByWord: ReadonlyMap<number, number>): Wanted {
  const words = Int32Array.from(bytesByWord.keys()).sort();
  const spans: Wanted["spans"] = [];
  for (const word of words) {
    const [from, to] = [firstSlots[word]! * SUMS_PER_SLOT, firstSlots[word + 1]! * SUMS_PER_SLOT];
    if (spans.at(-1)?.to === from) spans.at(-1)!.to = to;
    else spans.push({ from, to });
  }
  return { choices, firstSlots, words, bytes: Uint8Array.from(words, (word) => bytesByWord.get(word)!), spans };
}
