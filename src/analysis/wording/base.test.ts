import { expect, test } from "vitest";
import { baseMatters } from "./base.js";

test.each([
  [88, 56, true],
  [51, 50, false],
  [3.5, 1.8, true],
  [3.5, 3.3, false],
  [0, 0, false],
])("the base matters for shares of %d and %d: %s", (ofBase, ofAll, matters) => {
  expect(baseMatters(ofBase, ofAll)).toBe(matters);
});
