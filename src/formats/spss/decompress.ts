import { inflateSync } from "node:zlib";
import { Input } from "../bytes/input.js";
import { blamingFile, cutShort, damaged } from "../damage.js";
import { checkUnpacked, LIMITS } from "../limits.js";
import type { Dictionary } from "./dictionary.js";

export const SYSTEM_MISSING = -Number.MAX_VALUE;

const CODE = { padding: 0, end: 252, literal: 253, spaces: 254, missing: 255 };
const PIECE_BYTES = 2 ** 18;
/** Eight codes, and a literal for each. */
const LONGEST_BLOCK = 72;
/** SPSS writes blocks of just under 4 MB, which deflate can make slightly longer. */
const LONGEST_ZLIB_BLOCK = 5 * 2 ** 20;

/** The rows as an uncompressed file has them. */
export function rowsOf(input: Input, dictionary: Dictionary): Input {
  if (dictionary.compression === 0) return input;
  if (dictionary.compression === 1) return new Input(expanded(input, dictionary));
  if (dictionary.compression === 2) return new Input(expanded(new Input(inflated(input)), dictionary));
  throw damaged(`it names an unknown kind of compression (${dictionary.compression})`);
}

async function* expanded(input: Input, dictionary: Dictionary): AsyncGenerator<Buffer> {
  const meanings = meaningsOfCodes(dictionary);
  for (;;) {
    const piece = await input.peek(PIECE_BYTES);
    const isLast = piece.length < PIECE_BYTES;
    const { slots, used, ended } = expand(piece, isLast ? piece.length : piece.length - LONGEST_BLOCK, meanings);
    await input.upTo(used);
    yield slots;
    if (ended || isLast) return;
  }
}

/** The eight bytes that each code stands for, as two words. */
function meaningsOfCodes({ bias, littleEndian }: Dictionary): Int32Array {
  const view = new DataView(new ArrayBuffer(256 * 8));
  for (let code = 1; code < CODE.end; code++) view.setFloat64(code * 8, code - bias, littleEndian);
  view.setBigUint64(CODE.spaces * 8, 0x2020202020202020n);
  view.setFloat64(CODE.missing * 8, SYSTEM_MISSING, littleEndian);
  return new Int32Array(view.buffer);
}

/** Expands the blocks that start before `limit`. A block is eight codes, then the literals that they call for. */
function expand(piece: Buffer, limit: number, meanings: Int32Array): { slots: Buffer; used: number; ended: boolean } {
  const slots = Buffer.allocUnsafeSlow(piece.length * 8);
  const words = new Int32Array(slots.buffer);
  let [used, written, ended] = [0, 0, false];
  while (used < limit && !ended) {
    const codesEnd = Math.min(used + 8, piece.length);
    let at = used;
    for (used = codesEnd; at < codesEnd && !ended; at++) {
      const code = piece[at]!;
      if (code === CODE.literal) {
        if (used + 8 > piece.length) throw cutShort("in the middle of a row");
        for (let byte = written * 4, end = used + 8; used < end; ) slots[byte++] = piece[used++]!;
        written += 2;
      } else if (code === CODE.end) ended = true;
      else if (code !== CODE.padding) {
        words[written++] = meanings[code * 2]!;
        words[written++] = meanings[code * 2 + 1]!;
      }
    }
  }
  return { slots: slots.subarray(0, written * 4), used, ended };
}

/** A .zsav holds its bytecode as zlib streams back to back, then an index of them that we can do without. */
async function* inflated(input: Input): AsyncGenerator<Buffer> {
  const header = await input.take(24);
  header.unsigned(8);
  const indexStart = header.unsigned(8);
  for (let unpacked = 0; input.position < indexStart; ) {
    const packed = await input.peek(Math.min(LONGEST_ZLIB_BLOCK, indexStart - input.position));
    const { buffer, engine } = await blamingFile("a .zsav", () => inflateBlock(packed));
    await input.upTo(engine.bytesWritten);
    unpacked += buffer.length;
    checkUnpacked(unpacked, input.position);
    yield buffer;
  }
}

interface Inflated {
  buffer: Buffer;
  engine: { bytesWritten: number };
}

/** Node's types do not know that `info` changes what is returned. */
function inflateBlock(packed: Buffer): Inflated {
  return inflateSync(packed, { info: true, maxOutputLength: LIMITS.recordBytes }) as unknown as Inflated;
}
