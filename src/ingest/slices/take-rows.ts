import type { Responses } from "../../survey/responses.js";

/** The responses of some rows, in the order given. */
export function takeRows(responses: Responses, rows: Uint32Array): Responses {
  const { answers } = responses;
  if ("status" in responses) {
    const status = picked(responses.status, rows, new Uint8Array(rows.length));
    return { answers, status, ticked: responses.ticked.map((bits) => pickedBits(bits, rows)) };
  }
  const Codes = responses.chosen instanceof Uint8Array ? Uint8Array : Uint16Array;
  const chosen = picked(responses.chosen, rows, new Codes(rows.length));
  if (!responses.values) return { answers, chosen };
  return { answers, chosen, values: picked(responses.values, rows, new Float64Array(rows.length)) };
}

function picked<Cells extends Uint8Array | Uint16Array | Float64Array>(
  source: ArrayLike<number>,
  rows: Uint32Array,
  target: Cells,
): Cells {
  for (let place = 0; place < rows.length; place++) target[place] = source[rows[place]!]!;
  return target;
}

function pickedBits(bits: Uint32Array, rows: Uint32Array): Uint32Array {
  const target = new Uint32Array(Math.ceil(rows.length / 32));
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place]!;
    target[place >>> 5]! |= ((bits[row >>> 5]! >>> (row & 31)) & 1) << (place & 31);
  }
  return target;
}
