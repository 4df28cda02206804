import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { storeOptions } from "../../src/cli/environment.js";
import type { Survey } from "../../src/engine/engine.js";
import { loadModels } from "../../src/language/load-models.js";
import { OWNER, openStore } from "../../src/store/store.js";

/** A description, with the sample of each defensible reading; none, where it should be refused. */
export interface Prompt {
  kind: string;
  text: string;
  samples?: number[];
  /** Those that its readings count by. */
  columns?: string[];
  waves?: string[];
  locations?: string[];
}

export const models = loadModels({ home: storeOptions().home });

/** Each folder is named by the code of a dataset in OVERINDEX_HOME, and holds a prompts.jsonl. */
export async function* labelledIn(folders: readonly string[]): AsyncGenerator<{ survey: Survey; prompts: Prompt[] }> {
  const store = await openStore(storeOptions());
  for (const folder of folders) {
    const lines = readFileSync(join(folder, "prompts.jsonl"), "utf8").trim().split("\n");
    const prompts = lines.map((line): Prompt => JSON.parse(line));
    yield {
      survey: await store.view(OWNER).open(basename(folder)),
      prompts: prompts.filter(({ kind }) => kind === "audience" || kind === "refusal"),
    };
  }
  await store.close();
}
