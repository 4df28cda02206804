import { expect, test } from "vitest";
import { emptySlice } from "./sections.js";

test("a slice too large to hold is refused before it is allocated", () => {
  expect(() => emptySlice([10_000_000, 0, 0, 0, 0, 200])).toThrow(/may take 4 GB.*takes 8\.1 GB/);
});
