/**
 * Every response is packed into nibbles, eight to a 32-bit word. A code nibble holds 0, or one of up to 15 choices:
 * a single's answers or a multi-select's statuses. A longer list takes several. A tick nibble holds four options.
 */
export const CHOICES_PER_NIBBLE = 15;
const NIBBLES_PER_WORD = 8;
const TICKS_PER_WORD = 32;

/** A multi-select's choices are its `MultiStatus` values but `noAnswer`. */
const STATUSES = 3;

/** What a slice says of one stored question. */
export type Description = [code: string, kind: "single" | "number" | "multi", answers: string[]];

/** Where a question is stored. Each choice and each option has a slot, to which the kernel writes its sums. */
export interface Field {
  kind: Description[1];
  answers: string[];
  choices: number;
  firstNibble: number;
  firstSlot: number;
  firstTick: number;
  /** Which column of exact values is a number's. */
  valueColumn: number;
}

/** All that the kernel needs to know of a layout. Code words and their slots come before tick words and theirs. */
export interface Shape {
  /** For each code word, how many choices each of its nibbles has, in that nibble. */
  choices: Uint32Array;
  /** For each word, and then for the end. */
  firstSlots: Uint32Array;
}

export interface Layout extends Shape {
  fields: ReadonlyMap<string, Field>;
  valueColumns: number;
}

export function layoutOf(descriptions: readonly Description[]): Layout {
  const fields = new Map<string, Field>();
  const nibbleSizes: number[] = [];
  const next = { firstSlot: 0, firstTick: 0, valueColumn: 0 };
  for (const [code, kind, answers] of descriptions) {
    const choices = kind === "multi" ? STATUSES : answers.length;
    fields.set(code, { kind, answers, choices, firstNibble: nibbleSizes.length, ...next });
    for (let left = choices; left > 0; left -= CHOICES_PER_NIBBLE) nibbleSizes.push(Math.min(left, CHOICES_PER_NIBBLE));
    next.firstSlot += choices;
    if (kind === "multi") next.firstTick += answers.length;
    if (kind === "number") next.valueColumn++;
  }
  return { fields, valueColumns: next.valueColumn, ...shapeOf(nibbleSizes, next.firstTick) };
}

function shapeOf(nibbleSizes: readonly number[], ticks: number): Shape {
  const choices = new Uint32Array(Math.ceil(nibbleSizes.length / NIBBLES_PER_WORD));
  const slots = new Uint32Array(choices.length + Math.ceil(ticks / TICKS_PER_WORD)).fill(
    TICKS_PER_WORD,
    choices.length,
  );
  nibbleSizes.forEach((size, nibble) => {
    choices[wordOf(nibble)]! |= size << shiftOf(nibble);
    slots[wordOf(nibble)]! += size;
  });
  const firstSlots = new Uint32Array(slots.length + 1);
  for (const [word, count] of slots.entries()) firstSlots[word + 1] = firstSlots[word]! + count;
  return { choices, firstSlots };
}

export function wordOf(nibble: number): number {
  return Math.floor(nibble / NIBBLES_PER_WORD);
}

export function byteOf(nibble: number): number {
  return shiftOf(nibble) >>> 3;
}

export function shiftOf(nibble: number): number {
  return (nibble % NIBBLES_PER_WORD) * 4;
}

/** A choice is a nibble's value; an option is one of its bits. */
export interface Place {
  nibble: number;
  value: number;
  slot: number;
}

export function placeOfChoice(field: Field, choice: number): Place {
  return {
    nibble: field.firstNibble + Math.floor(choice / CHOICES_PER_NIBBLE),
    value: (choice % CHOICES_PER_NIBBLE) + 1,
    slot: field.firstSlot + choice,
  };
}

export function placeOfOption({ choices, firstSlots }: Shape, field: Field, option: number): Place {
  const tick = field.firstTick + option;
  return {
    nibble: choices.length * NIBBLES_PER_WORD + (tick >>> 2),
    value: 1 << (tick & 3),
    slot: firstSlots[choices.length]! + tick,
  };
}
