// tsx bench/judge/collect.ts FOLDER... > examples.jsonl
import { examplesOf } from "./examples.js";
import { labelledIn, models } from "./labelled.js";

for await (const { survey, prompts } of labelledIn(process.argv.slice(2)))
  for (const prompt of prompts)
    for (const example of await examplesOf(prompt, survey, models)) console.log(JSON.stringify(example));
