import { addToSlot, BIN } from "./histograms";

/** Makes the pairs that each member adds, (w, w²) to codes and (1, w) to ticks, and adds their sums to a slot. */
export function weigh(weights: u32, members: u32, codePairs: u32, tickPairs: u32, slot: u32): void {
  let sums = f64x2.splat(0);
  const ones = f64x2.splat(1);
  for (const end = weights + members * 8; weights < end; weights += 8, codePairs += BIN, tickPairs += BIN) {
    const weight = v128.load64_splat(weights);
    const tickPair = v128.shuffle<f64>(ones, weight, 0, 2);
    const codePair = f64x2.mul(tickPair, weight);
    v128.store(codePairs, codePair);
    v128.store(tickPairs, tickPair);
    sums = f64x2.add(sums, codePair);
  }
  addToSlot(slot, <f64>members, sums);
}
