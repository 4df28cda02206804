import { datasetCodeFor } from "../../../src/survey/text.js";

/** A code that no dataset has, so that a new one is never added to another by accident. */
export function newDataset(name: string, known: readonly { code: string }[]): { dataset: string; name: string } {
  const stem = datasetCodeFor(name);
  let dataset = stem;
  for (let copy = 2; known.some(({ code }) => code === dataset); copy++) dataset = `${stem}-${copy}`;
  return { dataset, name };
}
