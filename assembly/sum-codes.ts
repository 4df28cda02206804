import { add, addByByte, addByNibble, addToSlot, BIN, BYTE_BINS, BYTE_HISTOGRAM, COUNT, NIBBLE_BINS, NIBBLE_HISTOGRAM, SLOT, TWIN } from "./histograms";

const FEW_MEMBERS: u32 = 100;

/** Adds the members' count, Σw and Σw² for each choice in some bytes of a code word, to consecutive slots. */
export function sumCodes(words: u32, members: u32, pairs: u32, bytes: u32, choices: u32, slots: u32): void {
  if (members < FEW_MEMBERS) addByNibble(words, members, pairs, true);
  else {
    addByByte(words, members, pairs, bytes, true);
    for (let left = bytes; left; left &= left - 1) {
      const byte = ctz(left);
      fold(byte, (choices >> (8 * byte)) & 15, (choices >> (8 * byte + 4)) & 15);
    }
  }
  for (let nibble: u32 = 0; nibble < 8; nibble++, choices >>= 4) {
    let bin = NIBBLE_BINS + nibble * NIBBLE_HISTOGRAM;
    clear(bin);
    for (let left = choices & 15; left; left--, slots += SLOT) {
      bin += BIN;
      addToSlot(slots, <f64>load<i32>(bin, COUNT), v128.load(bin));
      clear(bin);
    }
  }
}

/** Moves a byte's histograms into those of its two nibbles, visiting only the values that they can have. */
function fold(byte: u32, lastLow: u32, lastHigh: u32): void {
  const lows = NIBBLE_BINS + 2 * byte * NIBBLE_HISTOGRAM;
  for (let high: u32 = 0; high <= lastHigh; high++) {
    const row = BYTE_BINS + byte * BYTE_HISTOGRAM + high * NIBBLE_HISTOGRAM;
    let rowSums = f64x2.splat(0);
    let rowCount: u32 = 0;
    for (let low: u32 = 0; low <= lastLow * BIN; low += BIN) {
      const sums = f64x2.add(v128.load(row + low), v128.load(row + low, TWIN));
      const count = load<u32>(row + low, COUNT) + load<u32>(row + low, TWIN + COUNT);
      clear(row + low);
      clear(row + low + TWIN);
      add(lows + low, sums, count, true);
      rowSums = f64x2.add(rowSums, sums);
      rowCount += count;
    }
    add(lows + NIBBLE_HISTOGRAM + high * BIN, rowSums, rowCount, true);
  }
}

@inline
function clear(bin: u32): void {
  v128.store(bin, f64x2.splat(0));
  store<u32>(bin, 0, COUNT);
}
