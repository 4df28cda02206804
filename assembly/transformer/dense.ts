import { greatestOf, sumOfInts } from "./lanes";

/** A sum of 1,536 products of this and a byte still fits in 32 bits. */
const GREATEST_SHORT: f32 = 8191;

/**
 * Rounds rows of floats to shorts, each row with a scale of its own. Four rows are interleaved, eight shorts at a time,
 * in the order in which `dense` reads them.
 */
export function narrow(values: u32, rows: u32, width: u32, shorts: u32, scales: u32): void {
  for (let row: u32 = 0; row < rows; row++, values += width * 4) {
    let greatest = f32x4.splat(1e-20);
    for (let at: u32 = 0; at < width * 4; at += 16) greatest = f32x4.pmax(greatest, f32x4.abs(v128.load(values + at)));
    const scale = greatestOf(greatest) / GREATEST_SHORT;
    store<f32>(scales + row * 4, scale);
    const factor = f32x4.splat(1 / scale);
    const to = shorts + (row & ~3) * width * 2 + (row & 3) * 16;
    for (let at: u32 = 0; at < width * 4; at += 32) {
      const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(values + at), factor)));
      const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(values + at, 16), factor)));
      v128.store(to + at * 2, i16x8.narrow_i32x4_s(low, high));
    }
  }
}

@inline
function plusProducts(sums: v128, shorts: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(shorts, weights));
}

/** Writes one output of four rows, which lie `step` bytes apart. */
@inline
function write(sums: v128, rowScales: v128, scale: u32, bias: u32, to: u32, step: u32): void {
  const scaled = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.mul(rowScales, v128.load32_splat(scale)));
  const values = f32x4.add(scaled, v128.load32_splat(bias));
  v128.store32_lane(to, values, 0);
  v128.store32_lane(to + step, values, 1);
  v128.store32_lane(to + step * 2, values, 2);
  v128.store32_lane(to + step * 3, values, 3);
}

/**
 * Multiplies narrowed rows by a matrix of bytes, which has a row, a scale and a bias for each output. It works on four
 * rows and two outputs at once, whose sums just fit in the registers, and so writes up to three rows too many.
 */
export function dense(
  shorts: u32, rowScales: u32, rows: u32, width: u32,
  weights: u32, scales: u32, biases: u32, outputs: u32, to: u32,
): void {
  for (let output: u32 = 0; output < outputs; output += 2) {
    const first = weights + output * width;
    let from = shorts;
    for (let row: u32 = 0; row < rows; row += 4) {
      let a0 = i32x4.splat(0), a1 = a0, a2 = a0, a3 = a0, b0 = a0, b1 = a0, b2 = a0, b3 = a0;
      let at = first;
      const end = first + width;
      do {
        const a = v128.load8x8_s(at), b = v128.load8x8_s(at + width);
        let own = v128.load(from, 0);
        a0 = plusProducts(a0, own, a);
        b0 = plusProducts(b0, own, b);
        own = v128.load(from, 16);
        a1 = plusProducts(a1, own, a);
        b1 = plusProducts(b1, own, b);
        own = v128.load(from, 32);
        a2 = plusProducts(a2, own, a);
        b2 = plusProducts(b2, own, b);
        own = v128.load(from, 48);
        a3 = plusProducts(a3, own, a);
        b3 = plusProducts(b3, own, b);
        at += 8;
        from += 64;
      } while (at < end);
      const own = v128.load(rowScales + row * 4), place = to + (row * outputs + output) * 4;
      write(sumOfInts(a0, a1, a2, a3), own, scales + output * 4, biases + output * 4, place, outputs * 4);
      write(sumOfInts(b0, b1, b2, b3), own, scales + output * 4 + 4, biases + output * 4 + 4, place + 4, outputs * 4);
    }
  }
}
