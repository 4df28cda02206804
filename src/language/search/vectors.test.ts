import { expect, test } from "vitest";
import { likeness } from "../models.js";
import { likenesses } from "./vectors.js";

test.each([0, 1, 4, 7])("gives each of %i vectors' likeness, and 0 for a missing one", (count) => {
  const vectorOf = (seed: number) => new Float32Array(8).map((_, at) => Math.sin(seed + at * seed));
  const others = Array.from({ length: count }, (_, at) => (at === 2 ? undefined : vectorOf(at + 2)));
  const expected = others.map((other) => expect.closeTo(other ? likeness(vectorOf(1), other) : 0, 5));
  expect([...likenesses(vectorOf(1), others)]).toEqual(expected);
});
