import { byteOf, type Place, type Shape, wordOf } from "../packing/layout.js";
import { SUMS_PER_SLOT } from "../packing/sections.js";

const ALL_BYTES = 0b1111;

/** Passing over a few slots that are not needed is quicker than starting another stretch. */
const LARGEST_GAP = 8 * SUMS_PER_SLOT;

/** Which parts of a layout to sum. */
export interface Wanted extends Shape {
  words: Int32Array;
  /** For each of `words`, a bit for each of its bytes that is needed. */
  bytes: Uint8Array;
  /** The stretches of the slots' sums that are needed. The kernel may leave anything in the others. */
  spans: { from: number; to: number }[];
}

export function wantedOf({ choices, firstSlots }: Shape, places: readonly Place[]): Wanted {
  const bytesByWord = new Map<number, number>();
  for (const { nibble } of places) {
    bytesByWord.set(wordOf(nibble), (bytesByWord.get(wordOf(nibble)) ?? 0) | (1 << byteOf(nibble)));
  }
  const spans: Wanted["spans"] = [];
  for (const from of Int32Array.from(places, ({ slot }) => slot * SUMS_PER_SLOT).sort()) {
    const last = spans.at(-1);
    if (last && from <= last.to + LARGEST_GAP) last.to = from + SUMS_PER_SLOT;
    else spans.push({ from, to: from + SUMS_PER_SLOT });
  }
  const words = Int32Array.from(bytesByWord.keys()).sort();
  const bytes = Uint8Array.from(words, (word) => roundedUp(bytesByWord.get(word)!));
  return { choices, firstSlots, words, bytes, spans };
}

/** The kernel adds up all four bytes of a word sooner than three, one by one. */
function roundedUp(bytes: number): number {
  const missing = ALL_BYTES ^ bytes;
  return missing & (missing - 1) ? bytes : ALL_BYTES;
}

export function wholeOf({ choices, firstSlots }: Shape): Wanted {
  const words = Int32Array.from(firstSlots.subarray(1).keys());
  const spans = [{ from: 0, to: firstSlots.at(-1)! * SUMS_PER_SLOT }];
  return { choices, firstSlots, words, bytes: new Uint8Array(words.length).fill(ALL_BYTES), spans };
}
