import { availableParallelism, cpus, totalmem } from "node:os";
import { unknownName } from "../src/survey/errors.js";
import { counted } from "../src/survey/text.js";
import { asRow, type Benchmark } from "./report.js";

interface Subject {
  load(): Promise<{ run: Benchmark }>;
  /** Too long or too large to run unless it is named. */
  onRequest?: true;
}

const SUBJECTS: Record<string, Subject> = {
  imports: { load: () => import("./imports.js") },
  engine: { load: () => import("./engine.js") },
  large: { load: () => import("./large.js") },
  crosstab: { load: () => import("./crosstab.js") },
  csv: { load: () => import("./csv.js") },
  scale: { load: () => import("./scale.js"), onRequest: true },
  formats: { load: () => import("./formats.js") },
  language: { load: () => import("./language.js") },
  chat: { load: () => import("./chat.js") },
  serving: { load: () => import("./serving.js") },
  soak: { load: () => import("./soak.js"), onRequest: true },
  analyst: { load: () => import("./analyst.js") },
  wide: { load: () => import("./wide.js") },
};

const named = process.argv.slice(2);
const chosen = named.length ? named : Object.keys(SUBJECTS).filter((name) => !SUBJECTS[name]?.onRequest);
const memory = `${Math.round(totalmem() / 2 ** 30)} GB of memory`;
console.log(`${counted(availableParallelism(), "core")} of ${cpus()[0]?.model}, ${memory}, Node ${process.version}.`);
for (const name of chosen) {
  const subject = SUBJECTS[name];
  if (!subject) throw unknownName("benchmark", name, Object.keys(SUBJECTS));
  console.log(`\n### ${name}\n\n| Work | overindex | Peer | Ratio | Target |\n|---|---|---|---|---|`);
  try {
    for await (const finding of (await subject.load()).run()) console.log(asRow(finding));
  } catch (error) {
    // A run is long, so the other subjects still get their turn.
    console.error(error);
    process.exitCode = 1;
  }
}
