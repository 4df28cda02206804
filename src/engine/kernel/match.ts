import { type Members, trim, unfilled } from "../select/members.js";
import { type Workspace, workspaceFor } from "./workspace.js";

/** Those whose nibble at `shift` is the position of a set bit of `values`. */
export function matchNibbles(strip: Int32Array, shift: number, values: number): Members {
  const space = withCopyOf(strip);
  space.loops.matchNibbles(space.copied, strip.length, shift, values, space.bits.byteOffset);
  return matched(space, strip.length);
}

/** Those with a value from `least` to `most`, both included. */
export function matchValues(values: Float64Array, least: number, most: number): Members {
  const space = withCopyOf(values);
  space.loops.matchValues(space.copied, values.length, least, most, space.bits.byteOffset);
  return matched(space, values.length);
}

/** `set` and `copy` move shared memory a word or even a byte at a time, where `fill` is one `memcpy`. */
function withCopyOf({ buffer, byteOffset, byteLength, length }: Int32Array | Float64Array): Workspace {
  const space = workspaceFor(length);
  if (length) space.bytes.fill(new Uint8Array(buffer, byteOffset, byteLength), space.copied, space.copied + byteLength);
  return space;
}

function matched({ bits }: Workspace, respondents: number): Members {
  const members = unfilled(respondents);
  members.set(bits.subarray(0, members.length));
  return trim(members, respondents);
}

/** Writes the members' positions to the workspace's `rows`, from `start`, and returns where they end. */
export function listRows({ loops, bits, rows }: Workspace, members: Members, start = 0): number {
  bits.set(members);
  bits[members.length] = 0;
  const target = rows.byteOffset + start * Int32Array.BYTES_PER_ELEMENT;
  return start + loops.listRows(bits.byteOffset, Math.ceil(members.length / 2), target);
}
