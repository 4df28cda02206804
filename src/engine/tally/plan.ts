import type { Question } from "../../survey/question.js";
import { readingOf } from "../base.js";
import { type Layout, type Place, type Shape, wordOf } from "../packing/layout.js";

const NOT_STORED = -1;

/** How to get some questions' sums from slices of one layout, as plain data that a worker can be sent. */
export interface Plan extends Shape {
  /** The words that hold the questions. */
  words: Int32Array;
  /**
   * For each question: how many slots make up its base, those slots, how many answers it has, and their slots
   * (negative where the slice does not store the answer).
   */
  steps: Int32Array;
}

export function planOf(layout: Layout, questions: readonly Question[]): Plan {
  const words = new Set<number>();
  const steps: number[] = [];
  const list = (places: readonly (Place | undefined)[]): void => {
    steps.push(places.length);
    for (const place of places) {
      steps.push(place?.slot ?? NOT_STORED);
      if (place) words.add(wordOf(place.nibble));
    }
  };
  for (const question of questions) {
    const reading = readingOf(layout, question);
    list(reading?.base ?? []);
    list(reading?.answers ?? question.answers.map(() => undefined));
  }
  const { choices, firstSlots } = layout;
  return { choices, firstSlots, words: Int32Array.from(words).sort(), steps: Int32Array.from(steps) };
}
