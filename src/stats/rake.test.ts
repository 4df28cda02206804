import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rake } from "./rake.js";
import { sumOf } from "./weights.js";

const fromR = JSON.parse(readFileSync(new URL("../../test/fixtures/rake/expected.json", import.meta.url), "utf8"));
const start = Float64Array.from(fromR.start);

test("gives the weights of R's survey::rake", () => {
  const { weights } = rake(start, fromR.margins);
  expect(weights).toHaveLength(120);
  expect(Math.max(...weights.map((weight, row) => Math.abs(weight - fromR.weights[row])))).toBeLessThan(1e-6);
});

test("trimmed weights keep within the limits and still meet every target", () => {
  const mean = sumOf(start) / start.length;
  expect(Math.max(...fromR.weights) / mean).toBeGreaterThan(2.5);
  const { weights } = rake(start, fromR.margins, { min: 0.3, max: 2.5 });
  expect(Math.max(...weights) / mean).toBeCloseTo(2.5, 9);
  expect(Math.min(...weights) / mean).toBeGreaterThan(0.3 - 1e-9);
  for (const { groups, shares } of fromR.margins) {
    for (const [group, share] of shares.entries()) {
      expect(sumOf(weights.filter((_, row) => groups[row] === group + 1)) / sumOf(start)).toBeCloseTo(share, 8);
    }
  }
});

test("those in no group keep their weight", () => {
  const { weights } = rake(Float64Array.of(1, 1, 1, 1, 1), [{ groups: [1, 1, 1, 2, 0], shares: [50, 50] }]);
  expect([...weights]).toEqual([2 / 3, 2 / 3, 2 / 3, 2, 1].map((weight) => expect.closeTo(weight, 12)));
});

test("names the widest gap where targets conflict, or the limits are too tight", () => {
  const groups = [1, 1, 2, 2];
  const ones = Float64Array.of(1, 1, 1, 1);
  const conflicting = [
    { groups, shares: [0.3, 0.7] },
    { groups, shares: [0.6, 0.4] },
  ];
  expect(rake(ones, conflicting).gap).toMatchObject({ margin: 0 });
  expect(rake(ones, [{ groups, shares: [0.1, 0.9] }], { max: 1.5 }).gap).toMatchObject({ margin: 0 });
});
