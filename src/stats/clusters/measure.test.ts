import fc from "fast-check";
import { expect, test } from "vitest";
import { upTo } from "../../../test/support/simulated.js";
import { chanceFrom } from "../chance.js";
import { sumOf } from "../weights.js";
import { firstCellsOf } from "./cases.js";
import { LANES } from "./centres.js";
import { measure } from "./measure.js";

test("a case's distance is the sum over the values that it has, however the variables are bundled", () => {
  const sizes = fc.array(fc.integer({ min: 2, max: 20 }), { minLength: 1, maxLength: 30 });
  const property = fc.property(sizes, fc.integer({ min: 1, max: LANES }), fc.nat(), (values, k, seed) => {
    const { uniform } = chanceFrom(seed);
    const variables = values.map((count) => upTo(count).map((value) => [value]));
    const firstCells = firstCellsOf(variables);
    const rows = upTo(10).map(() =>
      values.map((count, at) => (uniform() < 0.2 ? 0 : firstCells[at] + Math.floor(uniform() * count))),
    );
    const distances = Float64Array.from(upTo(firstCells.at(-1) * LANES), (at) => (at < LANES ? 0 : uniform()));
    const cases = { variables, firstCells, cells: Uint16Array.from(rows.flat()), weights: new Float64Array(10) };
    const measured = measure(cases, { k, distances });
    for (const [row, cells] of rows.entries()) {
      for (const cluster of upTo(k)) {
        const plain = sumOf(cells.map((cell) => distances[cell * LANES + cluster]));
        expect(measured[row * LANES + cluster]).toBeCloseTo(plain, 9);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
