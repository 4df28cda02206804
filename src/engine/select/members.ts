/** Some of a slice's respondents: respondent r is bit `r & 31` of word `r >>> 5`. Bits past the last are 0. */
export type Members = Int32Array;

/** From Node's pool: for a small slice, memory of its own would take longer to get than to fill. */
export function unfilled(respondents: number): Members {
  const { buffer, byteOffset, length } = Buffer.allocUnsafe(Math.ceil(respondents / 32) * 4);
  return new Int32Array(buffer, byteOffset, length / 4);
}

export function nobody(respondents: number): Members {
  return unfilled(respondents).fill(0);
}

export function everyone(respondents: number): Members {
  return trim(unfilled(respondents).fill(-1), respondents);
}

export function copyOf(members: Members): Members {
  const copy = unfilled(members.length * 32);
  copy.set(members);
  return copy;
}

/** In place. */
export function invert(members: Members, respondents: number): Members {
  for (let block = 0; block < members.length; block++) members[block] = ~members[block]!;
  return trim(members, respondents);
}

/** Clears the bits past the last respondent, in place. */
export function trim(members: Members, respondents: number): Members {
  if (respondents & 31) members[respondents >>> 5]! &= ~(-1 << (respondents & 31));
  return members;
}

export function sizeOf(members: Members): number {
  let size = 0;
  for (let block = 0; block < members.length; block++) {
    const pairs = (members[block]! - ((members[block]! >>> 1) & 0x55555555)) | 0;
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    size += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return size;
}

export function intersect(members: Members, others: Members): void {
  for (let block = 0; block < members.length; block++) members[block]! &= others[block]!;
}

export function unite(members: Members, others: Members): void {
  for (let block = 0; block < members.length; block++) members[block]! |= others[block]!;
}

/** 1 for each member. */
export function asBytes(members: Members, respondents: number): Uint8Array {
  const bytes = new Uint8Array(respondents);
  for (let row = 0; row < respondents; row++) bytes[row] = (members[row >>> 5]! >>> (row & 31)) & 1;
  return bytes;
}
