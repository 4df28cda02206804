import { expect, it, vi } from "vitest";
import { remembering } from "./once-per.js";

it("remembers up to its limit, an empty value too, and then starts afresh", () => {
  const compute = vi.fn((text: string) => text.slice(1));
  const rest = remembering(2, compute);
  expect(["a", "bc", "a", "bc", "de", "a"].map(rest)).toEqual(["", "c", "", "c", "e", ""]);
  expect(compute.mock.calls.flat()).toEqual(["a", "bc", "de", "a"]);
});
