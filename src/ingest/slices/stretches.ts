import type { Responses } from "../../survey/responses.js";

/** Some groups of rows, to be read in one go and then parted without copying. */
export interface Stretches {
  /** Group after group. Each is padded with its last row to a multiple of 32, so that it starts a word of ticks. */
  rows: Uint32Array;
  /** One group's part of the responses of `rows`. */
  part(responses: Responses, group: number): Responses;
}

export function stretchesOf(groups: readonly Uint32Array[]): Stretches {
  const starts = [0];
  for (const { length } of groups) starts.push(starts.at(-1)! + Math.ceil(length / 32) * 32);
  const rows = new Uint32Array(starts.at(-1)!);
  for (const [at, group] of groups.entries())
    rows.fill(group.at(-1)!, starts[at], starts[at + 1]).set(group, starts[at]);

  function part(responses: Responses, group: number): Responses {
    const { answers } = responses;
    const [start, end] = [starts[group]!, starts[group]! + groups[group]!.length];
    if ("status" in responses) {
      const ticked = responses.ticked.map((bits) => bits.subarray(start / 32, Math.ceil(end / 32)));
      return { answers, status: responses.status.subarray(start, end), ticked };
    }
    const chosen = responses.chosen.subarray(start, end);
    return responses.values ? { answers, chosen, values: responses.values.subarray(start, end) } : { answers, chosen };
  }
  return { rows, part };
}
