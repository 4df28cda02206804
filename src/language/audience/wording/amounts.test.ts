import { describe, expect, it } from "vitest";
import { amountsIn } from "./amounts.js";
import { rateIn, windowIn } from "./rates.js";
import { tokenOf, tokensOf } from "./tokens.js";

describe("amounts", () => {
  it.each([
    ["over $100k", { gt: 100_000 }],
    ["$150,000+", { gte: 150_000 }],
    ["$50-100k", { gte: 50_000, lte: 100_000 }],
    ["no more than twenty-five", { lte: 25 }],
    ["between 3 and 5", { gte: 3, lte: 5 }],
    ["five days a week or more", { gte: 5 }],
    ["More than 1 hour, up to 1,5 hours", { gt: 1, lte: 1.5 }],
    ["6 months - 1 year", { gte: 0.5, lte: 1 }],
  ])("reads %s", (text, range) => {
    expect(amountsIn(tokensOf(text)).map((amount) => amount.range)).toEqual([range]);
  });

  it("does not take an article for a number", () => {
    expect(amountsIn(tokensOf("owns a car"))).toEqual([]);
  });
});

describe("frequencies and periods", () => {
  it.each([
    ["at least twice a month", { gte: 24 }],
    ["less than monthly", { lt: 12 }],
    ["every other day", { gte: 182.5, lte: 182.5 }],
  ])("reads %s in times a year", (text, range) => {
    expect(rateIn(tokensOf(text))?.range).toEqual(range);
  });

  it("reads a period to look back over", () => {
    expect(windowIn(tokensOf("in the past two weeks"))?.days).toBe(14);
  });
});

describe("base forms", () => {
  it.each([
    ["hoping", "hope", true],
    ["planned", "plans", true],
    ["worries", "worried", true],
    ["plane", "plan", false],
    ["likely", "like", false],
    ["healthy", "health", false],
  ])("%s and %s: %s", (one, other, same) => {
    expect(tokenOf(one).base === tokenOf(other).base).toBe(same);
  });
});
