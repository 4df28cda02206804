/** A bin is two doubles, which one instruction adds to. */
export const BIN: u32 = 16;
/** Three doubles: a count, Σw and Σw². */
export const SLOT: u32 = 24;

const ALL_BYTES: u32 = 0b1111;

export const NIBBLE_HISTOGRAM: u32 = 16 * BIN;
/** The gap keeps the histograms' first bins, which are the busiest, out of one cache set. */
export const BYTE_HISTOGRAM: u32 = 256 * BIN + NIBBLE_HISTOGRAM;
/** From a bin to its twin. Where members take turns at the two, a popular answer's sums do not wait on each other. */
export const TWIN: u32 = 4 * BYTE_HISTOGRAM + 8 * BIN;
const ALL_HISTOGRAMS: u32 = 2 * TWIN + 8 * NIBBLE_HISTOGRAM;

/** Twin histograms for each of a word's four bytes, and one for each of its eight nibbles. They are zero between calls. */
export const BYTE_BINS: u32 = <u32>memory.data(2 * <i32>ALL_HISTOGRAMS, 64);
export const NIBBLE_BINS: u32 = BYTE_BINS + 2 * TWIN;
/** Where the two doubles are Σw and Σw², an integer count lies this far after them. */
export const COUNT: u32 = ALL_HISTOGRAMS;

/**
 * Adds each member's pair to the bin of each byte of their word: half the additions, but many bins to fold.
 * `bytes` has a bit for each byte that is wanted; a lone question seldom needs all four. Only counted bins use twins.
 */
@inline
export function addByByte(words: u32, members: u32, pairs: u32, bytes: u32, counted: bool): void {
  // Members go in twos, and an odd one's partner answers nothing.
  store<u32>(words + members * 4, 0);
  if (bytes === ALL_BYTES) addAllBytes(words, members, pairs, counted);
  else for (let left = bytes; left; left &= left - 1) addOneByte(words, members, pairs, ctz(left), counted);
}

@inline
function addOneByte(words: u32, members: u32, pairs: u32, byte: u32, counted: bool): void {
  const bins = BYTE_BINS + byte * BYTE_HISTOGRAM;
  words += byte;
  for (const end = words + members * 4; words < end; words += 8, pairs += 2 * BIN) {
    const first = bins + <u32>load<u8>(words) * BIN;
    const second = bins + (counted ? TWIN : 0) + <u32>load<u8>(words, 4) * BIN;
    add(first, v128.load(pairs), 1, counted);
    add(second, v128.load(pairs, BIN), 1, counted);
  }
}

/** Words are read a round ahead: a read that follows a write may have to wait until it knows where that goes. */
@inline
function addAllBytes(words: u32, members: u32, pairs: u32, counted: bool): void {
  let first = load<u32>(words);
  let second = load<u32>(words, 4);
  for (const end = words + members * 4; words < end; words += 8, pairs += 2 * BIN) {
    const third = load<u32>(words, 8);
    const fourth = load<u32>(words, 12);
    const secondPair = v128.load(pairs, BIN);
    addWord(first, 0, v128.load(pairs), counted);
    addWord(second, counted ? TWIN : 0, secondPair, counted);
    first = third;
    second = fourth;
  }
}

/** Written out, since only a constant can be an instruction's offset. */
@inline
function addWord(word: u32, twin: u32, pair: v128, counted: bool): void {
  const a = ((word << 4) & 0xff0) + twin;
  const b = ((word >> 4) & 0xff0) + twin;
  const c = ((word >> 12) & 0xff0) + twin;
  const d = ((word >> 20) & 0xff0) + twin;
  v128.store(a, f64x2.add(v128.load(a, BYTE_BINS), pair), BYTE_BINS);
  v128.store(b, f64x2.add(v128.load(b, BYTE_BINS + BYTE_HISTOGRAM), pair), BYTE_BINS + BYTE_HISTOGRAM);
  v128.store(c, f64x2.add(v128.load(c, BYTE_BINS + 2 * BYTE_HISTOGRAM), pair), BYTE_BINS + 2 * BYTE_HISTOGRAM);
  v128.store(d, f64x2.add(v128.load(d, BYTE_BINS + 3 * BYTE_HISTOGRAM), pair), BYTE_BINS + 3 * BYTE_HISTOGRAM);
  if (!counted) return;
  store<u32>(a, load<u32>(a, COUNT + BYTE_BINS) + 1, COUNT + BYTE_BINS);
  store<u32>(b, load<u32>(b, COUNT + BYTE_BINS + BYTE_HISTOGRAM) + 1, COUNT + BYTE_BINS + BYTE_HISTOGRAM);
  store<u32>(c, load<u32>(c, COUNT + BYTE_BINS + 2 * BYTE_HISTOGRAM) + 1, COUNT + BYTE_BINS + 2 * BYTE_HISTOGRAM);
  store<u32>(d, load<u32>(d, COUNT + BYTE_BINS + 3 * BYTE_HISTOGRAM) + 1, COUNT + BYTE_BINS + 3 * BYTE_HISTOGRAM);
}

/** The same by nibble, for members too few to repay the folding. */
@inline
export function addByNibble(words: u32, members: u32, pairs: u32, counted: bool): void {
  for (const end = words + members * 4; words < end; words += 4, pairs += BIN) {
    const pair = v128.load(pairs);
    addNibbles(load<u8>(words, 0), NIBBLE_BINS, pair, counted);
    addNibbles(load<u8>(words, 1), NIBBLE_BINS + 2 * NIBBLE_HISTOGRAM, pair, counted);
    addNibbles(load<u8>(words, 2), NIBBLE_BINS + 4 * NIBBLE_HISTOGRAM, pair, counted);
    addNibbles(load<u8>(words, 3), NIBBLE_BINS + 6 * NIBBLE_HISTOGRAM, pair, counted);
  }
}

@inline
function addNibbles(byte: u32, histograms: u32, pair: v128, counted: bool): void {
  add(histograms + (byte & 15) * BIN, pair, 1, counted);
  add(histograms + NIBBLE_HISTOGRAM + (byte & 0xf0), pair, 1, counted);
}

@inline
export function add(bin: u32, pair: v128, count: u32, counted: bool): void {
  v128.store(bin, f64x2.add(v128.load(bin), pair));
  if (counted) store<u32>(bin, load<u32>(bin, COUNT) + count, COUNT);
}

@inline
export function addToSlot(slot: u32, count: f64, sums: v128): void {
  store<f64>(slot, load<f64>(slot) + count);
  add(slot + 8, sums, 0, false);
}
