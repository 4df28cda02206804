// The steps of a transformer's layer. Places are in bytes, and a row's width is a multiple of 8.
import { sumOf } from "./lanes";

export { attend } from "./attention";
export { dense, narrow } from "./dense";

export function firstFreeByte(): u32 {
  return <u32>__heap_base;
}

export function add(values: u32, others: u32, count: u32): void {
  for (let at: u32 = 0; at < count * 4; at += 16)
    v128.store(values + at, f32x4.add(v128.load(values + at), v128.load(others + at)));
}

/** Layer normalisation, in place. */
export function normalise(values: u32, rows: u32, width: u32, gains: u32, biases: u32, epsilon: f32): void {
  const bytes = width * 4;
  for (const end = values + rows * bytes; values < end; values += bytes) {
    let sums = f32x4.splat(0), squares = sums;
    for (let at: u32 = 0; at < bytes; at += 16) sums = f32x4.add(sums, v128.load(values + at));
    const mean = f32x4.splat(sumOf(sums) / <f32>width);
    for (let at: u32 = 0; at < bytes; at += 16) {
      const off = f32x4.sub(v128.load(values + at), mean);
      squares = f32x4.add(squares, f32x4.mul(off, off));
    }
    const factor = f32x4.splat(1 / sqrt<f32>(sumOf(squares) / <f32>width + epsilon));
    for (let at: u32 = 0; at < bytes; at += 16) {
      const scaled = f32x4.mul(f32x4.mul(f32x4.sub(v128.load(values + at), mean), factor), v128.load(gains + at));
      v128.store(values + at, f32x4.add(scaled, v128.load(biases + at)));
    }
  }
}

@inline
function timesPlus(value: v128, factor: v128, term: f32): v128 {
  return f32x4.add(f32x4.mul(value, factor), f32x4.splat(term));
}

/** x Φ(x), in place, with the error function of Abramowitz and Stegun, 7.1.28. */
export function gelu(values: u32, count: u32): void {
  for (const end = values + count * 4; values < end; values += 16) {
    const x = v128.load(values), size = f32x4.abs(x);
    const z = f32x4.pmin(f32x4.mul(size, f32x4.splat(Mathf.SQRT1_2)), f32x4.splat(5));
    let sum = timesPlus(timesPlus(f32x4.splat(0.0000430638), z, 0.0002765672), z, 0.0001520143);
    sum = timesPlus(timesPlus(timesPlus(timesPlus(sum, z, 0.0092705272), z, 0.0422820123), z, 0.0705230784), z, 1);
    for (let times = 0; times < 4; times++) sum = f32x4.mul(sum, sum);
    const tail = f32x4.div(f32x4.mul(size, f32x4.splat(0.5)), sum);
    v128.store(values, f32x4.sub(f32x4.pmax(x, f32x4.splat(0)), tail));
  }
}
