// tsx bench/judge/fit.ts EXAMPLES...
// Writes the judge's weights, and prints how it does on surveys that it was not fitted to.
import { writeFileSync } from "node:fs";
import { chanceOf } from "../../src/language/audience/meaning/judge.js";
import { fitted } from "./descent.js";
import { type Example, examplesIn } from "./examples.js";

const FOLDS = 5;
const CUTS = [0.4, 0.5, 0.6, 0.7, 0.8];
const WEIGHTS_FILE = new URL("../../src/language/audience/meaning/weights.ts", import.meta.url);

/** The likeliest guess at each doubt, by a judge that was fitted without its survey. */
function validated(examples: readonly Example[]): { chance: number; right: boolean }[] {
  const datasets = [...new Set(examples.map(({ dataset }) => dataset))].sort();
  const best = new Map<string, { chance: number; right: boolean }>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const isLeftOut = ({ dataset }: Example): boolean => datasets.indexOf(dataset) % FOLDS === fold;
    const weights = fitted(examples.filter((example) => !isLeftOut(example)));
    for (const { dataset, prompt, doubt: words, signs, right } of examples.filter(isLeftOut)) {
      const [doubt, chance] = [`${dataset} ${prompt} ${words}`, chanceOf(signs, weights)];
      if (chance > (best.get(doubt)?.chance ?? 0)) best.set(doubt, { chance, right });
    }
  }
  return [...best.values()];
}

const examples = examplesIn(process.argv.slice(2));
const outcomes = validated(examples);
console.log(`${examples.length} guesses on ${new Set(examples.map(({ dataset }) => dataset)).size} surveys`);
for (const cut of CUTS) {
  const taken = outcomes.filter(({ chance }) => chance >= cut);
  console.log(`From a chance of ${cut}: ${taken.filter(({ right }) => right).length} right of ${taken.length} taken`);
}

const weights = Object.entries(fitted(examples)).map(([sign, weight]) => `  ${sign}: ${Number(weight.toFixed(2))},\n`);
writeFileSync(
  WEIGHTS_FILE,
  `import type { Weights } from "./signs.js";\n\n/** Written by bench/judge/fit.ts. */\nexport const WEIGHTS: Weights = {\n${weights.join("")}};\n`,
);
