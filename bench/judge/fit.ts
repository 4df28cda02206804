// tsx bench/judge/fit.ts EXAMPLES...
// Writes the judge's weights, and prints how it does on surveys that it was not fitted to.
import { readFileSync, writeFileSync } from "node:fs";
import { chanceOf } from "../../src/language/audience/meaning/judge.js";
import { fitted, type Row } from "./descent.js";
import type { Example } from "./examples.js";

const FOLDS = 6;
const HIDDEN_WEIGHT = 0.5;
const CUTS = [0.4, 0.5, 0.6, 0.7, 0.8];
const WEIGHTS_FILE = new URL("../../src/language/audience/meaning/weights.ts", import.meta.url);

const promptOf = ({ dataset, prompt, hidden }: Example): string => `${dataset} ${prompt} ${hidden}`;

/** The lists of similar phrases will know fewer of a new survey's words, so half of each row goes without them. */
function rowsOf(examples: readonly Example[]): Row[] {
  const copies = new Map<string, number>();
  const keyOf = (example: Example): string => promptOf(example) + example.guess;
  for (const key of examples.map(keyOf)) copies.set(key, (copies.get(key) ?? 0) + 1);
  return examples.flatMap((example) => {
    const { evidence, right, hidden } = example;
    const unlisted = { ...evidence, words: evidence.words.map((signs) => ({ ...signs, listed: 0 })) };
    const forms = evidence.words.some(({ listed }) => listed) ? [evidence, unlisted] : [evidence];
    const weight = (hidden ? HIDDEN_WEIGHT : 1) / copies.get(keyOf(example))! / forms.length;
    return forms.map((form) => ({ evidence: form, right, weight }));
  });
}

/** Each prompt's likeliest guess, by a judge that was fitted without its survey. */
function validated(examples: readonly Example[]): { chance: number; right: boolean }[] {
  const datasets = [...new Set(examples.map(({ dataset }) => dataset))].sort();
  const best = new Map<string, { chance: number; right: boolean }>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const isLeftOut = ({ dataset }: Example): boolean => datasets.indexOf(dataset) % FOLDS === fold;
    const judge = fitted(rowsOf(examples.filter((example) => !isLeftOut(example))));
    for (const example of examples.filter((one) => isLeftOut(one) && !one.hidden)) {
      const chance = chanceOf(example.evidence, judge);
      if (chance > (best.get(promptOf(example))?.chance ?? 0))
        best.set(promptOf(example), { chance, right: example.right });
    }
  }
  return [...best.values()];
}

const lines = process.argv.slice(2).flatMap((file) => readFileSync(file, "utf8").split("\n").filter(Boolean));
const examples: Example[] = lines.map((line) => JSON.parse(line));
const outcomes = validated(examples);
console.log(`${examples.length} guesses on ${new Set(examples.map(({ dataset }) => dataset)).size} surveys`);
for (const cut of CUTS) {
  const taken = outcomes.filter(({ chance }) => chance >= cut);
  console.log(`From a chance of ${cut}: ${taken.filter(({ right }) => right).length} right of ${taken.length} taken`);
}

const json = JSON.stringify(
  fitted(rowsOf(examples)),
  (_, value) => (typeof value === "number" ? Number(value.toFixed(2)) : value),
  2,
);
const weights = json.replaceAll('"', "").replace(/(?<=[\d}])\n/g, ",\n");
writeFileSync(
  WEIGHTS_FILE,
  `import type { Judge } from "./signs.js";\n\n/** Written by bench/judge/fit.ts. */\nexport const JUDGE: Judge = ${weights};\n`,
);
