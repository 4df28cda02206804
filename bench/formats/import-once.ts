// Imports one file in a process of its own, so that the peak of memory is the import's.
import { readFileSync } from "node:fs";
import { importFile } from "../../src/manage/import-file.js";
import { openStore } from "../../src/store/store.js";
import { timed } from "../report.js";

export interface ImportCost {
  milliseconds: number;
  /** Peak resident memory, beyond what the process held before. */
  megabytes: number;
}

/** On Linux, `maxRSS` starts at the size of the parent process, which may hold the whole panel. */
function peakKilobytes(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(readFileSync("/proc/self/status", "utf8").match(/^VmHWM:\s*(\d+)/m)![1]);
}

const [path, home] = process.argv.slice(2) as [string, string];
const store = await openStore({ home });
const before = process.memoryUsage.rss();
const milliseconds = await timed(() =>
  importFile(store, path, { dataset: "ds-bench", weight: "wt", wave: "2025", location: "France" }),
);
const megabytes = (peakKilobytes() * 1024 - before) / 2 ** 20;
console.log(JSON.stringify({ milliseconds, megabytes } satisfies ImportCost));
await store.close();
