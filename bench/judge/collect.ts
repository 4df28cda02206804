// tsx bench/judge/collect.ts FOLDER... > examples.jsonl
// Each folder is named by the code of a dataset in OVERINDEX_HOME, and holds a prompts.jsonl.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { storeOptions, withStore } from "../../src/cli/environment.js";
import { loadModels } from "../../src/language/load-models.js";
import { OWNER } from "../../src/store/store.js";
import { examplesOf, type Prompt } from "./examples.js";

const models = loadModels({ home: storeOptions().home });
await withStore(async (store) => {
  for (const folder of process.argv.slice(2)) {
    const survey = await store.view(OWNER).open(basename(folder));
    for (const line of readFileSync(join(folder, "prompts.jsonl"), "utf8").trim().split("\n")) {
      const prompt: Prompt & { kind: string } = JSON.parse(line);
      if (prompt.kind !== "audience" && prompt.kind !== "refusal") continue;
      for (const example of await examplesOf(prompt, survey, models)) console.log(JSON.stringify(example));
    }
  }
});
