import type { Shape } from "../packing/layout.js";
import { type Sections, SUMS_PER_SLOT, stripOf } from "../packing/sections.js";
import { has, type Members, nobody } from "../select/members.js";

export interface Sums {
  audience: [count: number, weight: number, weightSquared: number];
  /** Set for the slots of the words that were asked for. */
  bySlot: Float64Array;
}

export const kernel = {
  match(strip: Int32Array, shift: number, values: number): Members {
    const members = nobody(strip.length);
    for (let row = 0; row < strip.length; row++) {
      members[row >>> 5]! |= ((values >>> ((strip[row]! >>> shift) & 15)) & 1) << (row & 31);
    }
    return members;
  },

  sum(slice: Sections, members: Members, { choices, firstSlots }: Shape, words: Int32Array): Sums {
    const rows: number[] = [];
    const audience: Sums["audience"] = [0, 0, 0];
    const add = (sums: Float64Array | number[], slot: number, weight: number): void => {
      sums[slot * SUMS_PER_SLOT]! += 1;
      sums[slot * SUMS_PER_SLOT + 1]! += weight;
      sums[slot * SUMS_PER_SLOT + 2]! += weight * weight;
    };
    for (let row = 0; row < slice.respondents; row++) if (has(members, row)) rows.push(row);
    for (const row of rows) add(audience, 0, slice.weights[row]!);
    const bySlot = new Float64Array(words.length && firstSlots.at(-1)! * SUMS_PER_SLOT);
    for (const word of words) {
      const strip = stripOf(slice, word);
      const width = word < choices.length ? 4 : 1;
      for (let shift = 0, slot = firstSlots[word]!; shift < 32; shift += width) {
        for (const row of rows) {
          const value = (strip[row]! >>> shift) & ((1 << width) - 1);
          if (value) add(bySlot, slot + value - 1, slice.weights[row]!);
        }
        slot += width === 4 ? (choices[word]! >>> shift) & 15 : 1;
      }
    }
    return { audience, bySlot };
  },
};
