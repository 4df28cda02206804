import { likeness } from "../models.js";

export type Vectors = readonly (Float32Array | undefined)[];

/** The sum of some vectors, each times its weight. */
export function weightedSum(terms: readonly (readonly [weight: number, vector: Float32Array])[]): Float32Array {
  const sum = new Float32Array(terms[0]![1].length);
  for (const [weight, vector] of terms) for (let i = 0; i < sum.length; i++) sum[i]! += weight * vector[i]!;
  return sum;
}

export function unit(vector: Float32Array): Float32Array {
  return weightedSum([[1 / Math.sqrt(likeness(vector, vector)), vector]]);
}

/** A vector's `likeness` to each of many, and 0 where there is none. Reading it once for four of them is much quicker. */
export function likenesses(vector: Float32Array, others: Vectors): Float32Array {
  const zero = new Float32Array(vector.length);
  const result = new Float32Array(others.length + 3);
  for (let at = 0; at < others.length; at += 4) {
    const [a = zero, b = zero, c = zero, d = zero] = others.slice(at, at + 4);
    let toA = 0;
    let toB = 0;
    let toC = 0;
    let toD = 0;
    for (let i = 0; i < vector.length; i++) {
      const value = vector[i]!;
      toA += value * a[i]!;
      toB += value * b[i]!;
      toC += value * c[i]!;
      toD += value * d[i]!;
    }
    result[at] = toA;
    result[at + 1] = toB;
    result[at + 2] = toC;
    result[at + 3] = toD;
  }
  return result.subarray(0, others.length);
}
