import { expect, test } from "vitest";
import { briefly, withoutApproximations } from "./names.js";

test.each([
  [
    ["men", "women"],
    ["men", "women"],
  ],
  [
    ["men in Peru", "men in Chile", "men in Cuba"],
    ["those in Peru", "those in Chile", "those in Cuba"],
  ],
  [
    ["people who answer “A” on “Job”", "people who answer “B” on “Job”"],
    ["those who answer “A”", "those who answer “B”"],
  ],
  [
    ["people who answer “A” on “Job”", "people who answer “A” on “Pay”"],
    ["people who answer “A” on “Job”", "people who answer “A” on “Pay”"],
  ],
])("what names share is left out: %s", (names, brief) => {
  expect(briefly(names)).toEqual(brief);
});

test("an approximation is taken out once, and other asides stay", () => {
  expect(withoutApproximations(["Gen X (approximate)", "Gen Z (approximate) who cycle", "Buyers (UK)"])).toEqual({
    names: ["Gen X", "Gen Z who cycle", "Buyers (UK)"],
    approximations: ["approximate"],
  });
});
