import { add, addByByte, addByNibble, BIN, BYTE_BINS, BYTE_HISTOGRAM, NIBBLE_BINS, NIBBLE_HISTOGRAM, SLOT } from "./histograms";

const FEW_MEMBERS: u32 = 300;

/** Adds the members' count and Σw for each bit in some bytes of a tick word, to 32 slots. No base needs their Σw². */
export function sumTicks(words: u32, members: u32, pairs: u32, bytes: u32, slots: u32): void {
  if (members < FEW_MEMBERS) addByNibble(words, members, pairs, false);
  else {
    addByByte(words, members, pairs, bytes, false);
    for (let left = bytes; left; left &= left - 1) fold(ctz(left));
  }
  for (let nibble: u32 = 0; nibble < 8; nibble++) {
    sumByBit(NIBBLE_BINS + nibble * NIBBLE_HISTOGRAM, slots + nibble * 4 * SLOT);
  }
  memory.fill(NIBBLE_BINS, 0, 8 * NIBBLE_HISTOGRAM);
}

/** A byte's histogram is a square, whose columns are its low nibble's bins and whose rows are its high nibble's. */
function fold(byte: u32): void {
  const square = BYTE_BINS + byte * BYTE_HISTOGRAM;
  const lows = NIBBLE_BINS + 2 * byte * NIBBLE_HISTOGRAM;
  for (let value: u32 = 1; value < 16; value++) {
    v128.store(lows + value * BIN, sumOf16(square + value * BIN, NIBBLE_HISTOGRAM));
    v128.store(lows + value * BIN, sumOf16(square + value * NIBBLE_HISTOGRAM, BIN), NIBBLE_HISTOGRAM);
  }
  memory.fill(square, 0, BYTE_HISTOGRAM);
}

/** Each bit's sums are those of the eight values that have it. */
@inline
function sumByBit(bins: u32, slots: u32): void {
  add(slots, sumOf8(bins, BIN, 2 * BIN, 4 * BIN, 8 * BIN), 0, false);
  add(slots + SLOT, sumOf8(bins, 2 * BIN, BIN, 4 * BIN, 8 * BIN), 0, false);
  add(slots + 2 * SLOT, sumOf8(bins, 4 * BIN, BIN, 2 * BIN, 8 * BIN), 0, false);
  add(slots + 3 * SLOT, sumOf8(bins, 8 * BIN, BIN, 2 * BIN, 4 * BIN), 0, false);
}

@inline
function sumOf16(bins: u32, step: u32): v128 {
  return f64x2.add(sumOf8(bins, 0, step, 2 * step, 4 * step), sumOf8(bins, 8 * step, step, 2 * step, 4 * step));
}

/** The bins at `first` plus any of `a`, `b` and `c`. */
@inline
function sumOf8(bins: u32, first: u32, a: u32, b: u32, c: u32): v128 {
  return f64x2.add(sumOf4(bins, first, a, b), sumOf4(bins, first + c, a, b));
}

@inline
function sumOf4(bins: u32, first: u32, a: u32, b: u32): v128 {
  const near = f64x2.add(v128.load(bins + first), v128.load(bins + first + a));
  return f64x2.add(near, f64x2.add(v128.load(bins + first + b), v128.load(bins + first + a + b)));
}
