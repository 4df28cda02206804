import { expect, test } from "vitest";
import { mostByChance, upTo } from "../../test/support/simulated.js";
import { chanceFrom } from "./chance.js";
import { discoveryCutoff } from "./false-discovery.js";
import { estimateMean, testMeans } from "./means.js";
import { NOBODY, testProportions } from "./proportions.js";

/** For a large run, set SIMULATIONS to 50000 or so. */
const RUNS = Number(process.env.SIMULATIONS ?? 1500);
const QUESTIONS = 10;

function shareP(onlyFirst, onlySecond) {
  const { p, smallestExpected } = testProportions({ onlyFirst, onlySecond, both: NOBODY });
  return smallestExpected >= 5 ? p : 1;
}
const meanP = (onlyFirst, onlySecond) => testMeans({ onlyFirst, onlySecond }).p;

const KINDS = {
  "common answers": [(uniform) => Number(uniform < 0.35), shareP],
  "rare answers": [(uniform) => Number(uniform < 0.12), shareP],
  "an even scale's means": [(uniform) => Math.floor(5 * uniform), meanP],
  "a lopsided scale's means": [(uniform) => (uniform < 0.8 ? 1 : uniform < 0.95 ? 2 : 5), meanP],
  "means of amounts": [(uniform) => Math.log(1 - uniform) ** 2, meanP],
};
const DESIGNS = [
  { sizes: [200, 200], spread: 0.3 },
  { sizes: [40, 40], spread: 0.3 },
  { sizes: [50, 350], spread: 0 },
  { sizes: [90, 310], spread: 0.9 },
];

function groupOf(weights, draw) {
  const sums = [0, 0, 0, 0];
  for (const weight of weights) {
    const value = draw();
    sums[0] += weight;
    sums[1] += weight * weight;
    sums[2] += weight * value;
    sums[3] += weight * value * value;
  }
  const { mean, variance, effectiveBase } = estimateMean(...sums);
  return { mean, variance, effectiveBase, share: mean, weight: sums[0] };
}

test.for(Object.keys(KINDS).flatMap((kind) => DESIGNS.map((design) => ({ kind, ...design }))))(
  "where nothing differs, $kind among $sizes with weights spread by $spread give a discovery in 5% of families at most",
  { timeout: 40 * RUNS },
  async ({ kind, sizes, spread }, { annotate }) => {
    const [answerOf, pOf] = KINDS[kind];
    const chance = chanceFrom(1);
    const draw = () => answerOf(chance.uniform());
    const discovers = () => {
      const sides = sizes.map((size) => upTo(size).map(() => Math.exp(spread * chance.normal())));
      const pValues = upTo(QUESTIONS).map(() => pOf(...sides.map((weights) => groupOf(weights, draw))));
      return Math.min(...pValues) <= discoveryCutoff(pValues);
    };
    const families = upTo(RUNS).filter(discovers).length;
    await annotate(`${((100 * families) / RUNS).toFixed(2)}%`);
    expect(families).toBeLessThanOrEqual(mostByChance(RUNS));
  },
);

test("the bound on chance findings is R's qbinom(0.99, runs, 0.05)", () => {
  expect([300, 400, 50_000].map(mostByChance)).toEqual([24, 31, 2614]);
});
