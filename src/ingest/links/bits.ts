import { MultiStatus, type Responses, ROUTED_PAST } from "../../survey/responses.js";

/** A set of rows: row r is bit `r & 31` of word `r >>> 5`. */
export type Bits = Uint32Array;

/** The rows whose value is flagged in `flags`. */
function rowsWhere(values: Uint8Array | Uint16Array, flags: readonly boolean[]): Bits {
  const bits = new Uint32Array((values.length + 31) >>> 5);
  const table = Uint8Array.from(flags, Number);
  for (let row = 0; row < values.length; row++) bits[row >>> 5]! |= table[values[row]!]! << (row & 31);
  return bits;
}

function ones(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many rows are in both sets; with one set, its size. */
export function overlap(a: Bits, b: Bits = a): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) count += ones(a[at]! & b[at]!);
  return count;
}

/** Those who responded at all, if only with "don't know". */
export function whoResponded(responses: Responses): Bits {
  if ("chosen" in responses) {
    return rowsWhere(responses.chosen, [false, ...responses.answers.map((code) => code !== ROUTED_PAST)]);
  }
  const flags = Object.values(MultiStatus).map(() => false);
  flags[MultiStatus.answered] = flags[MultiStatus.dontKnow] = true;
  return rowsWhere(responses.status, flags);
}

export function whoGave(responses: Responses, codes: readonly string[]): Bits {
  if ("chosen" in responses)
    return rowsWhere(responses.chosen, [false, ...responses.answers.map((code) => codes.includes(code))]);
  const chosen = responses.ticked.filter((_, at) => codes.includes(responses.answers[at]!));
  return chosen.reduce((all, bits) => all.map((word, at) => word | bits[at]!));
}

export function whoWasRoutedPast(responses: Responses): Bits {
  if ("chosen" in responses) return whoGave(responses, [ROUTED_PAST]);
  return rowsWhere(
    responses.status,
    Object.values(MultiStatus).map((status) => status === MultiStatus.routedPast),
  );
}
