/** Sets a bit for each word whose nibble at `shift` is the position of a set bit of `values`. Works in sixteens. */
export function matchNibbles(words: u32, count: u32, shift: i32, values: i32, bits: u32): void {
  const spread = i8x16.swizzle(i32x4.splat(values), i8x16(0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1));
  const powers = i64x2.splat(0x8040201008040201);
  const accepted = i8x16.eq(v128.and(spread, powers), powers);
  const byte = i32x4.splat(0xff);
  const nibble = i8x16.splat(15);
  words += shift >> 3;
  for (const end = words + count * 4; words < end; words += 64, bits += 2) {
    const first = i16x8.narrow_i32x4_u(v128.and(v128.load(words, 0), byte), v128.and(v128.load(words, 16), byte));
    const second = i16x8.narrow_i32x4_u(v128.and(v128.load(words, 32), byte), v128.and(v128.load(words, 48), byte));
    const held = v128.and(i16x8.shr_u(i8x16.narrow_i16x8_u(first, second), shift & 4), nibble);
    store<u16>(bits, i8x16.bitmask(i8x16.swizzle(accepted, held)));
  }
}

/** Sets a bit for each value from `least` to `most`; NaN is never one. Works in eights. */
export function matchValues(values: u32, count: u32, least: f64, most: f64, bits: u32): void {
  const low = f64x2.splat(least);
  const high = f64x2.splat(most);
  for (const end = values + count * 8; values < end; values += 64, bits++) {
    const first = within(v128.load(values, 0), low, high) | (within(v128.load(values, 16), low, high) << 2);
    const second = within(v128.load(values, 32), low, high) | (within(v128.load(values, 48), low, high) << 2);
    store<u8>(bits, first | (second << 4));
  }
}

@inline
function within(pair: v128, low: v128, high: v128): i32 {
  return i64x2.bitmask(v128.and(f64x2.ge(pair, low), f64x2.le(pair, high)));
}

/** Lists the positions of the set bits in some 64-bit blocks, and returns how many there are. */
export function listRows(bits: u32, blocks: u32, rows: u32): u32 {
  let next = rows;
  for (let block: u32 = 0; block < blocks; block++) {
    let left = load<u64>(bits + block * 8);
    const end = next + <u32>popcnt(left) * 4;
    // In eights, past the end if need be: a branch for each bit would be mispredicted in every block.
    for (const first = block * 64; next < end; next += 32) {
      store<u32>(next, first + <u32>ctz(left), 0);
      left &= left - 1;
      store<u32>(next, first + <u32>ctz(left), 4);
      left &= left - 1;
      store<u32>(next, first + <u32>ctz(left), 8);
      left &= left - 1;
      store<u32>(next, first + <u32>ctz(left), 12);
      left &= left - 1;
      store<u32>(next, first + <u32>ctz(left), 16);
      left &= left - 1;
      store<u32>(next, first + <u32>ctz(left), 20);
      left &= left - 1;
      store<u32>(next, first + <u32>ctz(left), 24);
      left &= left - 1;
      store<u32>(next, first + <u32>ctz(left), 28);
      left &= left - 1;
    }
    next = end;
  }
  return (next - rows) / 4;
}
