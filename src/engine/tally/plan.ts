import { readingOf } from "../base.js";
import { type Wanted, wantedOf } from "../kernel/wanted.js";
import type { Layout, Place } from "../packing/layout.js";
import { withDefiniteAnswer } from "../select/compile-filter.js";
import type { Filter } from "../select/filter.js";
import type { Subjects } from "./sheet.js";

const NOT_STORED = -1;

/** How to get some questions' sums from slices of one layout, as plain data that a worker can be sent. */
export interface Plan extends Wanted {
  /**
   * For each question: how many slots make up its base, those slots, how many answers it has, and their slots
   * (negative where the slice does not store the answer).
   */
  steps: Int32Array;
  /** For each number: where its exact values are, and whose count. */
  numbers: { valueColumn: number; answered: Filter }[];
}

export function planOf(layout: Layout, { questions, numbers }: Subjects): Plan {
  const needed: Place[] = [];
  const steps: number[] = [];
  const list = (places: readonly (Place | undefined)[]): void => {
    steps.push(places.length);
    for (const place of places) {
      steps.push(place?.slot ?? NOT_STORED);
      if (place) needed.push(place);
    }
  };
  for (const question of questions) {
    const reading = readingOf(layout, question);
    list(reading?.base ?? []);
    list(reading?.answers ?? question.answers.map(() => undefined));
  }
  return {
    ...wantedOf(layout, needed),
    steps: Int32Array.from(steps),
    numbers: numbers.map((number) => ({
      valueColumn: layout.fields.get(number.code)?.valueColumn ?? 0,
      answered: withDefiniteAnswer(layout, number),
    })),
  };
}
