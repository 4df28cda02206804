import fc from "fast-check";
import { expect, it } from "vitest";
import { returnAddress } from "./return-path.js";

const BASE = "https://example.com/surveys/";

it("returns to the page that was asked for", () => {
  expect(returnAddress("/crosstabs?row=age", BASE)).toBe(`${BASE}crosstabs?row=age`);
  expect(returnAddress(null, BASE)).toBe(BASE);
});

it("never leaves the app", () => {
  const pieces = fc.constantFrom("/", "\\", "..", "%2e", "\t", "@", ":", "https:", "javascript:", "other.example");
  const staysInside = (parts: string[]) => new URL(returnAddress(parts.join(""), BASE)).href.startsWith(BASE);
  fc.assert(fc.property(fc.array(pieces), staysInside), { seed: 1, numRuns: 2000 });
});
