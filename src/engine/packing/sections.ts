import { UserError } from "../../survey/errors.js";
import type { PackedSlice } from "../engine.js";

/** "OIX" and the format's version. */
const FORMAT = 0x0158494f;
const HEADER_BYTES = 32;
const CACHE_LINE = 64;
/** Under the 2³² bytes that a typed array may hold in Node 20. */
const LARGEST_SLICE_BYTES = 4e9;

/** A slot holds a count, Σw and Σw². */
export const SUMS_PER_SLOT = 3;

/** The parts of a packed slice, as views of its memory. */
export interface Sections {
  respondents: number;
  /** Its questions' `Description`s, as JSON. */
  description: Uint8Array;
  weights: Float64Array;
  idHashes: BigUint64Array;
  /** The numbers' exact values, at `column * respondents + respondent`. */
  values: Float64Array;
  /** Everyone's sums, by slot. */
  totals: Float64Array;
  /** Everyone's count, Σw and Σw² whatever they answered, and the least weight. */
  summary: Float64Array;
  /** At `word * respondents + respondent`, so that one question is one short strip of memory. */
  words: Int32Array;
}

type Sizes = [
  respondents: number,
  description: number,
  idHashes: number,
  columns: number,
  slots: number,
  words: number,
];

/** Where each section starts, and then where the last one ends. */
function offsetsOf([respondents, description, idHashes, columns, slots, words]: Sizes): number[] {
  const column = respondents * 8;
  const lengths = [description, column, idHashes * 8, columns * column, slots * SUMS_PER_SLOT * 8, 32];
  const offsets = [HEADER_BYTES];
  for (const length of [...lengths, words * respondents * 4]) {
    offsets.push(Math.ceil((offsets.at(-1)! + length) / CACHE_LINE) * CACHE_LINE);
  }
  return offsets;
}

export function emptySlice(sizes: Sizes): PackedSlice {
  const bytes = offsetsOf(sizes).at(-1)!;
  if (bytes > LARGEST_SLICE_BYTES) {
    throw new UserError(
      `one wave in one location may take 4 GB once packed, and this takes ${(bytes / 1e9).toFixed(1)} GB; split it with --wave-column or --location-column, or hide columns in a study file`,
      "limit",
    );
  }
  const buffer = new SharedArrayBuffer(bytes);
  new Uint32Array(buffer, 0, HEADER_BYTES / 4).set([FORMAT, ...sizes]);
  return new Uint8Array(buffer);
}

export function sectionsOf(packed: PackedSlice): Sections {
  const sizes = sizesOf(packed);
  const [respondents, description, idHashes, columns, slots, words] = sizes;
  const { buffer, byteOffset } = packed;
  const at = offsetsOf(sizes).map((offset) => byteOffset + offset);
  if (at.at(-1) !== byteOffset + packed.length) throw damaged();
  return {
    respondents,
    description: new Uint8Array(buffer, at[0], description),
    weights: new Float64Array(buffer, at[1], respondents),
    idHashes: new BigUint64Array(buffer, at[2], idHashes),
    values: new Float64Array(buffer, at[3], columns * respondents),
    totals: new Float64Array(buffer, at[4], slots * SUMS_PER_SLOT),
    summary: new Float64Array(buffer, at[5], SUMS_PER_SLOT + 1),
    words: new Int32Array(buffer, at[6], words * respondents),
  };
}

function sizesOf({ buffer, byteOffset, length }: PackedSlice): Sizes {
  if (length < HEADER_BYTES) throw damaged();
  const header = new Uint32Array(buffer, byteOffset, HEADER_BYTES / 4);
  if (header[0] !== FORMAT) throw damaged();
  return [header[1]!, header[2]!, header[3]!, header[4]!, header[5]!, header[6]!];
}

function damaged(): UserError {
  return new UserError("stored respondents are damaged or in another version's format; import them again", "damaged");
}

export function descriptionText({ description }: Sections): string {
  return Buffer.from(description.buffer, description.byteOffset, description.length).toString();
}

/** One word of every respondent. */
export function stripOf({ words, respondents }: Sections, word: number): Int32Array {
  return words.subarray(word * respondents, (word + 1) * respondents);
}

export function valuesOf({ values, respondents }: Sections, column: number): Float64Array {
  return values.subarray(column * respondents, (column + 1) * respondents);
}
