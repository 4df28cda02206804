import { describe, expect, test } from "vitest";
import expected from "../../test/fixtures/stats/expected.json" with { type: "json" };
import { discoveryCutoff } from "./false-discovery.js";
import { effectiveBase } from "./kish.js";
import { estimateMean, meanInterval, welch } from "./means.js";
import { NOBODY, Strata, testProportions, testSeparate, twoSided } from "./proportions.js";
import { wilson } from "./wilson.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const squares = (values) => sum(values.map((value) => value * value));
const group = (hits, base) => ({ share: hits / base, effectiveBase: base, weight: base });
const separate = ([a, m, b, n]) => ({ onlyFirst: group(a, m), onlySecond: group(b, n), both: NOBODY });
const asShares = ([a, m, b, n]) => [a / m, m, b / n, n];

function withinStrata(items, add) {
  const strata = new Strata();
  for (const item of items) add(strata, item);
  return strata.test();
}

describe("agrees with R", () => {
  test.each(expected.wilson)("Wilson's interval for $share of $base", ({ share, base, low, high }) => {
    expect(wilson(share, base)).toEqual({ low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) });
  });

  test.each(expected.proportions)("two proportions: $counts", ({ counts, chiSquared, p, smallestExpected }) => {
    for (const found of [testProportions(separate(counts)), testSeparate(...asShares(counts))]) {
      expect(found.statistic ** 2).toBeCloseTo(chiSquared, 8);
      expect(twoSided(found.statistic)).toBeCloseTo(p, 8);
      expect(found.smallestExpected).toBeCloseTo(smallestExpected, 8);
    }
  });

  test.each(expected.strata)("Cochran–Mantel–Haenszel %#", ({ strata, chiSquared, p }) => {
    const general = withinStrata(strata, (sums, counts) => sums.add(separate(counts)));
    for (const found of [general, withinStrata(strata, (sums, counts) => sums.addSeparate(...asShares(counts)))]) {
      expect(found.statistic ** 2).toBeCloseTo(chiSquared, 8);
      expect(found.p).toBeCloseTo(p, 8);
    }
  });

  test("Welch's test, and a mean's interval", () => {
    const { first, second, statistic, p, interval } = expected.welch;
    const [a, b] = [first, second].map((values) =>
      estimateMean(values.length, values.length, sum(values), squares(values)),
    );
    expect(welch(a, b)).toEqual({ statistic: expect.closeTo(statistic, 8), p: expect.closeTo(p, 6) });
    expect(meanInterval(a)).toEqual({ low: expect.closeTo(interval[0], 6), high: expect.closeTo(interval[1], 6) });
  });

  test.each(expected.discoveries)("Benjamini–Hochberg %#", ({ p, found }) => {
    expect(p.map((value) => value <= discoveryCutoff(p))).toEqual(found);
  });

  test("Kish's effective base", () => {
    const { w, kish } = expected.overlap;
    expect(effectiveBase(sum(w), squares(w))).toBeCloseTo(kish, 8);
  });

  test("overlapping audiences come within 3% of the design-based statistic", () => {
    const { w, a, b, y, statistic } = expected.overlap;
    const part = (inFirst, inSecond) => {
      const weights = w.map((weight, row) => (a[row] === inFirst && b[row] === inSecond ? weight : 0));
      const share = sum(weights.map((weight, row) => weight * y[row])) / sum(weights);
      return { share, weight: sum(weights), effectiveBase: effectiveBase(sum(weights), squares(weights)) };
    };
    const found = testProportions({ onlyFirst: part(1, 0), onlySecond: part(0, 1), both: part(1, 1) });
    expect(Math.abs(found.statistic / statistic - 1)).toBeLessThan(0.03);
  });
});

test("the same people, or an answer that all gave, show no difference", () => {
  expect(testProportions({ onlyFirst: NOBODY, onlySecond: NOBODY, both: group(5, 50) }).p).toBe(1);
  expect(testProportions(separate([40, 40, 70, 70])).p).toBe(1);
});

test("strata that each hold only one audience give no test", () => {
  const alone = { onlyFirst: group(5, 50), onlySecond: NOBODY, both: NOBODY };
  expect(withinStrata([alone], (sums, contrast) => sums.add(contrast))).toBeUndefined();
});
