import type { Part } from "../engine.js";
import { type Members, nobody } from "./members.js";

/** MurmurHash3's finaliser: every bit of the result depends on every bit of the input. */
function mixed(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** A respondent's draw is a hash of the seed and their place, so it needs no memory and is the same on any thread. */
export function selectPart(respondents: number, sliceId: number, { seed, from, to }: Part): Members {
  const members = nobody(respondents);
  const start = mixed(mixed(seed + 1) + sliceId);
  const [least, beyond] = [from * 2 ** 32, to * 2 ** 32];
  for (let row = 0; row < respondents; row++) {
    const draw = mixed(start + Math.imul(row, 0x9e3779b9)) >>> 0;
    members[row >>> 5]! |= (+(draw >= least) & +(draw < beyond)) << (row & 31);
  }
  return members;
}
