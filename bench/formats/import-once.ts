// Imports one file in a process of its own, so that the peak of memory is the import's.
import { importFile } from "../../src/manage/import-file.js";
import { openStore } from "../../src/store/store.js";
import { timed } from "../report.js";

export interface ImportCost {
  milliseconds: number;
  /** Peak resident memory, beyond what the process held before. */
  megabytes: number;
}

const [path, home] = process.argv.slice(2) as [string, string];
const store = await openStore({ home });
const before = process.memoryUsage.rss();
const milliseconds = await timed(() =>
  importFile(store, path, { dataset: "ds-bench", weight: "wt", wave: "2025", location: "France" }),
);
const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 2 ** 20;
console.log(JSON.stringify({ milliseconds, megabytes } satisfies ImportCost));
await store.close();
