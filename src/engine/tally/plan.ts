import type { Question } from "../../survey/question.js";
import { readingOf } from "../base.js";
import type { Wanted } from "../kernel/kernel.js";
import { byteOf, type Layout, type Place, wordOf } from "../packing/layout.js";

const NOT_STORED = -1;

/** How to get some questions' sums from slices of one layout, as plain data that a worker can be sent. */
export interface Plan extends Wanted {
  /**
   * For each question: how many slots make up its base, those slots, how many answers it has, and their slots
   * (negative where the slice does not store the answer).
   */
  steps: Int32Array;
}

export function planOf(layout: Layout, questions: readonly Question[]): Plan {
  const bytesByWord = new Map<number, number>();
  const steps: number[] = [];
  const list = (places: readonly (Place | undefined)[]): void => {
    steps.push(places.length);
    for (const place of places) {
      steps.push(place?.slot ?? NOT_STORED);
      if (!place) continue;
      const word = wordOf(place.nibble);
      bytesByWord.set(word, (bytesByWord.get(word) ?? 0) | (1 << byteOf(place.nibble)));
    }
  };
  for (const question of questions) {
    const reading = readingOf(layout, question);
    list(reading?.base ?? []);
    list(reading?.answers ?? question.answers.map(() => undefined));
  }
  const { choices, firstSlots } = layout;
  const words = Int32Array.from(bytesByWord.keys()).sort();
  const bytes = Uint8Array.from(words, (word) => bytesByWord.get(word)!);
  return { choices, firstSlots, words, bytes, steps: Int32Array.from(steps) };
}
