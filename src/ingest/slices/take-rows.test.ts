import fc from "fast-check";
import { expect, test } from "vitest";
import { takeRows } from "./take-rows.js";

const bitsOf = (flags) => {
  const bits = new Uint32Array(Math.ceil(flags.length / 32));
  for (const [row, flag] of flags.entries()) if (flag) bits[row >>> 5] += 2 ** (row % 32);
  return bits;
};

test("takes the ticks of any rows, across word boundaries", () => {
  const people = fc.array(fc.record({ ticked: fc.boolean(), taken: fc.boolean() }), { maxLength: 200, size: "max" });
  const multiOf = (some) => ({
    answers: ["a"],
    status: Uint8Array.from(some, ({ ticked }) => Number(ticked)),
    ticked: [bitsOf(some.map(({ ticked }) => ticked))],
  });
  const property = fc.property(people, (all) => {
    const rows = Uint32Array.from(all.flatMap(({ taken }, row) => (taken ? [row] : [])));
    expect(takeRows(multiOf(all), rows)).toEqual(multiOf(all.filter(({ taken }) => taken)));
  });
  fc.assert(property, { seed: 1 });
});
