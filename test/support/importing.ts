import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { columnOf, tableOf } from "../../src/formats/build-table.js";
import { importTable } from "../../src/manage/import-file.js";
import { importStudy } from "../../src/manage/study/import-study.js";
import { OWNER } from "../../src/store/store.js";
import { emptyPlace, scratchFolder, storeAt } from "./stores.js";

/** Each cell as often as its count says: `cells(["a", 2], ["b", 1])`. */
export const cells = (...runs) => runs.flatMap(([cell, count]) => Array(count).fill(cell));

/** A column of 60 rows that go through its codes in turn. */
export function labelled(name, label, labels, { rows = 60, ...heading } = {}) {
  const entries = Array.isArray(labels)
    ? labels.map((text, at) => [at + 1, text])
    : Object.entries(labels).map(([code, text]) => [Number(code), text]);
  const values = Array.from({ length: rows }, (_, row) => entries[row % entries.length][0]);
  return columnOf({ name, label, valueLabels: new Map(entries), ...heading }, values);
}

/** An empty store, with short ways to import into it and to count what it holds. */
export async function importer() {
  const store = await storeAt(await emptyPlace());
  const folder = scratchFolder();
  const question = async (code, dataset = "ds") =>
    (await store.current(dataset)).questions.find((found) => found.code === code);
  return {
    store,
    question,
    add: (columns, options = {}) => importTable(store, tableOf(columns), { dataset: "ds", ...options }),
    write: (name, text) => writeFileSync(join(folder, name), text),
    study(text) {
      writeFileSync(join(folder, "study.yaml"), text);
      return importStudy(store, join(folder, "study.yaml"));
    },
    /** Each answer's summed weight over all slices, by label. */
    async weights(code, { dataset = "ds", audience = null } = {}) {
      const survey = await store.view(OWNER).open(dataset);
      const { slices } = survey.dataset;
      const asked = await question(code, dataset);
      const [{ weight }] = (await survey.engine.tally({ audience, slices }, [asked])).questions;
      const sum = (at) => weight.subarray(at * slices.length, (at + 1) * slices.length).reduce((a, b) => a + b);
      return Object.fromEntries(asked.answers.map(({ label }, at) => [label, Number(sum(at).toFixed(6))]));
    },
  };
}
