import { execFileSync, spawnSync } from "node:child_process";
import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { readTable } from "../src/formats/read-table.js";
import { counted } from "../src/survey/text.js";
import type { ImportCost } from "./formats/import-once.js";
import { type Benchmark, duration, type Finding, timed } from "./report.js";
import { scratchFolder } from "./scratch.js";

const [ROWS, COLUMNS, RUNS] = [10_000, 1000, 3];
const SCALE = 10;
/** What linear growth may come to, with room for noise. */
const MOST_GROWTH = SCALE * 1.2;

const beside = (name: string): string => fileURLToPath(new URL(`formats/${name}`, import.meta.url));

export const run: Benchmark = async function* () {
  const folder = scratchFolder();
  yield* besidePyreadstat(folder);
  yield* growth(folder);
};

async function* besidePyreadstat(folder: string): AsyncIterable<Finding> {
  if (spawnSync("python3", ["-c", "import pyreadstat, pandas"]).status !== 0) {
    yield { work: "Reading SPSS and Stata", ours: "not measured: it needs python3 with pyreadstat and pandas" };
    return;
  }
  const output = execFileSync("python3", [beside("peer.py"), folder, ...[ROWS, COLUMNS, RUNS].map(String)]);
  for (const [name, peer] of Object.entries<number>(JSON.parse(output.toString()))) {
    const times: number[] = [];
    for (let done = 0; done < RUNS; done++) times.push(await timed(() => readTable(join(folder, name))));
    const ours = Math.min(...times);
    yield {
      work: `Reading ${name}, ${counted(ROWS, "row")} × ${counted(COLUMNS, "column")}, best of ${RUNS}`,
      ours: duration(ours),
      peer: `pyreadstat ${duration(peer)}`,
      ratio: `${(peer / ours).toFixed(1)}×`,
      target: "2×",
      met: peer / ours >= 2,
    };
  }
}

async function* growth(folder: string): AsyncIterable<Finding> {
  const costs: ImportCost[] = [];
  for (const rows of [ROWS, ROWS * SCALE]) {
    const path = join(folder, `${rows}.csv`);
    await writeFile(path, linesOf(rows));
    const output = execFileSync(process.execPath, [
      ...process.execArgv,
      beside("import-once.ts"),
      path,
      `${path}.home`,
    ]);
    const cost: ImportCost = JSON.parse(output.toString());
    costs.push(cost);
    const megabytes = Math.round((await stat(path)).size / 2 ** 20);
    yield {
      work: `Importing a CSV of ${counted(rows, "row")} × ${counted(COLUMNS, "column")} (${megabytes} MB)`,
      ours: `${duration(cost.milliseconds)}, ${Math.round(cost.megabytes)} MB`,
    };
  }
  for (const [what, measure] of [
    ["Time", "milliseconds"],
    ["Memory", "megabytes"],
  ] as const) {
    const ratio = costs[1]![measure] / costs[0]![measure];
    yield {
      work: `${what} for ${SCALE}× the rows`,
      ours: `${ratio.toFixed(1)}×`,
      target: `at most ${MOST_GROWTH}×`,
      met: ratio <= MOST_GROWTH,
    };
  }
}

/** Ticks, five-point and eleven-point scales with some blanks, an id, a weight and a column of prose. */
function* linesOf(rows: number): Iterable<string> {
  const generator = xoroshiro128plus(1);
  const below = (limit: number): number => (generator.next() >>> 8) % limit;
  const points = Array.from({ length: COLUMNS }, (_, at) => [2, 2, 5, 11][at % 4]!);
  yield `id,wt,comment,${points.map((_, at) => `q${at}`)}\n`;
  for (let row = 0; row < rows; row++) {
    const comment = `"In my own words, ${below(1e6)} is what I make of it and ${below(1e6)} is the reason"`;
    yield `R${row},${(200 + below(2800)) / 1000},${comment},${points.map((count) => (below(10) ? below(count) : ""))}\n`;
  }
}
