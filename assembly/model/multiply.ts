import { FLOAT, greatestLane, VECTOR } from "./lanes";

const GREATEST_WEIGHT: f32 = 127;
/** As fine as it can be, while 2,048 products still sum within 32 bits. */
const GREATEST_INPUT: f32 = 8191;

/** Writes what one step of a row's whole numbers is worth, and gives the factor that makes them. */
function scaleRow(row: usize, width: usize, greatest: f32, scale: usize): v128 {
  let most = f32x4.splat(f32.MIN_NORMAL_VALUE * greatest);
  for (let at = row; at < row + width * FLOAT; at += VECTOR) most = f32x4.pmax(most, f32x4.abs(v128.load(at)));
  const step = greatestLane(most) / greatest;
  store<f32>(scale, step);
  return f32x4.splat(1 / step);
}

/** Eight floats as 16-bit whole numbers. Adding 1.5 × 2²³ rounds each, and leaves it in the float's lowest bits. */
@inline
function eightRounded(floats: usize, factor: v128): v128 {
  const rounding = f32x4.splat(12582912);
  const low = i32x4.sub(f32x4.add(f32x4.mul(v128.load(floats), factor), rounding), rounding);
  const high = i32x4.sub(f32x4.add(f32x4.mul(v128.load(floats, 16), factor), rounding), rounding);
  return i16x8.narrow_i32x4_s(low, high);
}

/** Rows of floats as bytes, with a scale for each row. */
export function quantiseWeights(floats: usize, rows: usize, width: usize, weights: usize, scales: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const factor = scaleRow(floats + row * width * FLOAT, width, GREATEST_WEIGHT, scales + row * FLOAT);
    for (let at = row * width; at < (row + 1) * width; at += 8) {
      const rounded = eightRounded(floats + at * FLOAT, factor);
      v128.store64_lane(weights + at, i8x16.narrow_i16x8_s(rounded, rounded), 0);
    }
  }
}

/** Rows of floats as 16-bit numbers. Each row has its own scale, so no result depends on the other rows. */
export function quantiseInputs(floats: usize, rows: usize, width: usize, inputs: usize, scales: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const factor = scaleRow(floats + row * width * FLOAT, width, GREATEST_INPUT, scales + row * FLOAT);
    for (let at = row * width; at < (row + 1) * width; at += 8)
      v128.store(inputs + at * 2, eightRounded(floats + at * FLOAT, factor));
  }
}

/** The sum of each one's lanes, side by side. */
@inline
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(v128.shuffle<i32>(c, d, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 2, 6, 3, 7));
  return f32x4.convert_i32x4_s(i32x4.add(v128.shuffle<i64>(ab, cd, 0, 2), v128.shuffle<i64>(ab, cd, 1, 3)));
}

/**
 * For each row of inputs, its dot product with each row of weights, plus that row's bias. It takes two rows of inputs
 * and four of weights at a time, whose eight sums stay in registers: both counts are rounded up accordingly.
 */
export function multiply(
  inputs: usize,
  inputScales: usize,
  inputRows: usize,
  weights: usize,
  weightScales: usize,
  biases: usize,
  weightRows: usize,
  width: usize,
  products: usize,
): void {
  for (let column: usize = 0; column < weightRows; column += 4) {
    for (let row: usize = 0; row < inputRows; row += 2) {
      let a0 = i32x4.splat(0), a1 = a0, a2 = a0, a3 = a0, b0 = a0, b1 = a0, b2 = a0, b3 = a0;
      let input = inputs + row * width * 2;
      let weight = weights + column * width;
      const end = weight + width;
      do {
        const a = v128.load(input);
        const b = v128.load(input + width * 2);
        let eight = v128.load8x8_s(weight);
        a0 = i32x4.add(a0, i32x4.dot_i16x8_s(a, eight));
        b0 = i32x4.add(b0, i32x4.dot_i16x8_s(b, eight));
        eight = v128.load8x8_s(weight + width);
        a1 = i32x4.add(a1, i32x4.dot_i16x8_s(a, eight));
        b1 = i32x4.add(b1, i32x4.dot_i16x8_s(b, eight));
        eight = v128.load8x8_s(weight + width * 2);
        a2 = i32x4.add(a2, i32x4.dot_i16x8_s(a, eight));
        b2 = i32x4.add(b2, i32x4.dot_i16x8_s(b, eight));
        eight = v128.load8x8_s(weight + width * 3);
        a3 = i32x4.add(a3, i32x4.dot_i16x8_s(a, eight));
        b3 = i32x4.add(b3, i32x4.dot_i16x8_s(b, eight));
        input += VECTOR;
        weight += 8;
      } while (weight < end);

      const scales = v128.load(weightScales + column * FLOAT);
      const bias = v128.load(biases + column * FLOAT);
      const first = f32x4.mul(totals(a0, a1, a2, a3), v128.load32_splat(inputScales + row * FLOAT));
      const second = f32x4.mul(totals(b0, b1, b2, b3), v128.load32_splat(inputScales + (row + 1) * FLOAT));
      const target = products + (row * weightRows + column) * FLOAT;
      v128.store(target, f32x4.add(f32x4.mul(first, scales), bias));
      v128.store(target + weightRows * FLOAT, f32x4.add(f32x4.mul(second, scales), bias));
    }
  }
}
