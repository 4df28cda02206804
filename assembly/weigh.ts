import { addToSlot, BIN } from "./histograms";

/** Makes the pairs that each member adds, (w, w²) to codes and (1, w) to ticks, and adds their sums to a slot. */
export function weigh(weights: u32, members: u32, codePairs: u32, tickPairs: u32, slot: u32): void {
  let sums = f64x2.splat(0);
  for (let member: u32 = 0; member < members; member++) {
    const weight = load<f64>(weights + member * 8);
    const pair = f64x2(weight, weight * weight);
    v128.store(codePairs + member * BIN, pair);
    v128.store(tickPairs + member * BIN, f64x2(1, weight));
    sums = f64x2.add(sums, pair);
  }
  addToSlot(slot, <f64>members, sums);
}
