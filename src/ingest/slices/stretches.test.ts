import fc from "fast-check";
import { expect, test } from "vitest";
import type { MultiResponses } from "../../survey/responses.js";
import { stretchesOf } from "./stretches.js";

const isTicked = (row: number) => +(row % 3 === 0);

function multiOf(rows: Uint32Array): MultiResponses {
  const bits = new Uint32Array(Math.ceil(rows.length / 32));
  for (const [at, row] of rows.entries()) bits[at >>> 5]! |= isTicked(row) << (at & 31);
  return { answers: ["a"], status: Uint8Array.from(rows, (row) => row % 4), ticked: [bits] };
}

test("each group gets the responses of its own rows", () => {
  const anyGroup = fc.uint32Array({ minLength: 1, maxLength: 100, max: 1000, size: "max" });
  const property = fc.property(fc.array(anyGroup), (groups) => {
    const { rows, part } = stretchesOf(groups);
    const numbers = (some: Uint32Array) => ({
      answers: ["a"],
      chosen: Uint8Array.from(some, isTicked),
      values: Float64Array.from(some),
    });
    for (const [at, group] of groups.entries()) {
      expect(part(numbers(rows), at)).toEqual(numbers(group));
      const { status, ticked } = part(multiOf(rows), at) as MultiResponses;
      expect(status).toEqual(multiOf(group).status);
      expect(group.map((_, place) => (ticked[0]![place >>> 5]! >>> (place & 31)) & 1)).toEqual(group.map(isTicked));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
