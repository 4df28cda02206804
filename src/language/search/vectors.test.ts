import { expect, test } from "vitest";
import { likenesses, unit, weightedSum } from "./vectors.js";

const [east, north] = [Float32Array.of(1, 0, 0, 0), Float32Array.of(0, 1, 0, 0)];

test("compares a blend of vectors with each of many, and gives 0 for a missing one", () => {
  const blend = unit(
    weightedSum([
      [3, east],
      [-4, north],
    ]),
  );
  expect([...likenesses(blend, [east, undefined, north])]).toEqual(
    [0.6, 0, -0.8].map((value) => expect.closeTo(value)),
  );
});
