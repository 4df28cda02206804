import { MultiStatus, type Responses } from "../../survey/responses.js";
import { CHOICES_PER_NIBBLE, type Field, placeOfChoice, placeOfOption, type Shape, shiftOf, wordOf } from "./layout.js";
import { type Sections, stripOf, valuesOf } from "./sections.js";

export function writeField(slice: Sections, shape: Shape, field: Field, responses: Responses): void {
  if ("status" in responses) {
    writeChoices(slice, field, responses.status);
    const ticking = whoMayTick(responses.status);
    for (const [option, ticked] of responses.ticked.entries()) {
      const { nibble, value } = placeOfOption(shape, field, option);
      writeTicks(stripOf(slice, wordOf(nibble)), value << shiftOf(nibble), ticked, ticking);
    }
    return;
  }
  writeChoices(slice, field, responses.chosen);
  if (responses.values) valuesOf(slice, field.valueColumn).set(responses.values);
}

function writeChoices({ words, respondents }: Sections, field: Field, chosen: Uint8Array | Uint16Array): void {
  if (chosen.length !== respondents) throw new RangeError(`${chosen.length} responses for ${respondents} respondents`);
  const { choices } = field;
  if (!choices) return;
  // Tables by `chosen`, where 0 writes no bits: a branch on it would often be mispredicted.
  const starts = new Uint32Array(choices + 1).fill(wordOf(field.firstNibble) * respondents);
  const bits = new Int32Array(choices + 1);
  for (let choice = 0; choice < choices; choice++) {
    const { nibble, value } = placeOfChoice(field, choice);
    starts[choice + 1] = wordOf(nibble) * respondents;
    bits[choice + 1] = value << shiftOf(nibble);
  }
  for (let row = 0; row < respondents; row++) {
    const code = chosen[row]!;
    if (code > choices) throw new RangeError(`response ${code} among ${choices} answers`);
    words[starts[code]! + row]! |= bits[code]!;
  }
}

/** Tallies and filters trust a tick without looking at the status, so a stray one must not be stored. */
function whoMayTick(status: Uint8Array): Uint32Array {
  const bits = new Uint32Array(Math.ceil(status.length / 32));
  const { answered, dontKnow } = MultiStatus;
  for (let row = 0; row < status.length; row++) {
    bits[row >>> 5]! |= (+(status[row] === answered) | +(status[row] === dontKnow)) << (row & 31);
  }
  return bits;
}

function writeTicks(strip: Int32Array, bit: number, ticked: Uint32Array, ticking: Uint32Array): void {
  for (let block = 0; block < ticked.length; block++) {
    for (let left = ticked[block]! & ticking[block]!; left !== 0; left &= left - 1) {
      strip[block * 32 + 31 - Math.clz32(left & -left)]! |= bit;
    }
  }
}

export function readField(slice: Sections, shape: Shape, field: Field): Responses {
  const answers = [...field.answers];
  const { respondents } = slice;
  if (field.kind === "multi") {
    const ticked = answers.map((_, option) => {
      const { nibble, value } = placeOfOption(shape, field, option);
      return readTicks(stripOf(slice, wordOf(nibble)), shiftOf(nibble) + Math.log2(value));
    });
    return { answers, status: readChoices(slice, field, new Uint8Array(respondents)), ticked };
  }
  const chosen = readChoices(slice, field, new (field.choices > 255 ? Uint16Array : Uint8Array)(respondents));
  if (field.kind === "single") return { answers, chosen };
  return { answers, chosen, values: valuesOf(slice, field.valueColumn).slice() };
}

function readChoices<Chosen extends Uint8Array | Uint16Array>(slice: Sections, field: Field, chosen: Chosen): Chosen {
  for (let first = 0; first < field.choices; first += CHOICES_PER_NIBBLE) {
    const { nibble } = placeOfChoice(field, first);
    const strip = stripOf(slice, wordOf(nibble));
    const shift = shiftOf(nibble);
    for (let row = 0; row < strip.length; row++) {
      const value = (strip[row]! >>> shift) & 15;
      if (value) chosen[row] = first + value;
    }
  }
  return chosen;
}

function readTicks(strip: Int32Array, shift: number): Uint32Array {
  const ticked = new Uint32Array(Math.ceil(strip.length / 32));
  for (let row = 0; row < strip.length; row++) ticked[row >>> 5]! |= ((strip[row]! >>> shift) & 1) << (row & 31);
  return ticked;
}
