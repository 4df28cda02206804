import { FLOAT, sumOfLanes, VECTOR } from "./lanes";

const EPSILON: f32 = 1e-12;

@inline
function timesAfterAdding(sum: v128, coefficient: f32, x: v128): v128 {
  return f32x4.mul(f32x4.add(sum, f32x4.splat(coefficient)), x);
}

/** Replaces each x by x Φ(x), with erfc from Abramowitz and Stegun's 7.1.28, which is within 3 × 10⁻⁷. */
export function gelu(floats: usize, count: usize): void {
  for (let at = floats; at < floats + count * FLOAT; at += VECTOR) {
    const x = v128.load(at);
    // Past 5 it makes no difference, and the powers would underflow.
    const z = f32x4.pmin(f32x4.mul(f32x4.abs(x), f32x4.splat(Mathf.SQRT1_2)), f32x4.splat(5));
    let sum = f32x4.mul(f32x4.splat(0.0000430638), z);
    sum = timesAfterAdding(sum, 0.0002765672, z);
    sum = timesAfterAdding(sum, 0.0001520143, z);
    sum = timesAfterAdding(sum, 0.0092705272, z);
    sum = timesAfterAdding(sum, 0.0422820123, z);
    sum = timesAfterAdding(sum, 0.0705230784, z);
    let power = f32x4.add(sum, f32x4.splat(1));
    power = f32x4.mul(power, power);
    power = f32x4.mul(power, power);
    power = f32x4.mul(power, power);
    const tail = f32x4.div(f32x4.mul(z, f32x4.splat(Mathf.SQRT1_2)), f32x4.mul(power, power));
    v128.store(at, f32x4.sub(f32x4.pmax(x, f32x4.splat(0)), tail));
  }
}

/** Adds `changes` to `states`, brings each row to a mean of 0 and a variance of 1, then applies gains and biases. */
export function addAndNormalise(
  states: usize,
  changes: usize,
  rows: usize,
  width: usize,
  gains: usize,
  biases: usize,
): void {
  const bytes = width * FLOAT;
  for (let row: usize = 0; row < rows; row++, states += bytes, changes += bytes) {
    let sums = f32x4.splat(0);
    let squares = sums;
    for (let at: usize = 0; at < bytes; at += VECTOR) {
      const x = f32x4.add(v128.load(states + at), v128.load(changes + at));
      v128.store(states + at, x);
      sums = f32x4.add(sums, x);
      squares = f32x4.add(squares, f32x4.mul(x, x));
    }
    const mean = sumOfLanes(sums) / <f32>width;
    const factor = f32x4.splat(1 / sqrt(sumOfLanes(squares) / <f32>width - mean * mean + EPSILON));
    for (let at: usize = 0; at < bytes; at += VECTOR) {
      const standard = f32x4.mul(f32x4.sub(v128.load(states + at), f32x4.splat(mean)), factor);
      v128.store(states + at, f32x4.add(f32x4.mul(standard, v128.load(gains + at)), v128.load(biases + at)));
    }
  }
}
