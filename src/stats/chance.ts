import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Chance {
  /** From 0 up to 1. */
  uniform(): number;
  normal(): number;
  /** A position, with probability in proportion to its weight. */
  pick(weights: readonly number[]): number;
}

export function chanceFrom(seed: number): Chance {
  const generator = xoroshiro128plus(seed);
  const uniform = (): number => uniformFloat32(generator);
  return {
    uniform,
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    pick(weights) {
      let left = uniform() * weights.reduce((sum, weight) => sum + weight, 0);
      for (let position = 0; position < weights.length; position++) {
        left -= weights[position]!;
        if (left < 0) return position;
      }
      return weights.length - 1;
    },
  };
}
