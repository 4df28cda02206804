import { panelHome } from "./panel/shared.js";
import { duration, type Finding, medianTime } from "./report.js";
import { datasetIn, demoHome } from "./serving/demo.js";
import { onServer } from "./serving/server.js";
import { type Errand, errandOn } from "./wide/errand.js";
import { JOBS } from "./wide/jobs.js";

const RUNS = 3;

/** Tools, endpoints, exports and commands, each on the demo and on the panel. It looks for what is slow, and has no targets. */
export async function* run(): AsyncIterable<Finding> {
  const onDemo: string[] = [];
  for await (const time of timesOn(await demoHome(), "ds-core")) onDemo.push(time);
  let job = 0;
  for await (const time of timesOn(await panelHome(), "ds-panel")) {
    yield { work: JOBS[job]![0], ours: `${onDemo[job++]} on the demo; ${time} on the panel` };
  }
}

function timesOn(home: string, code: string): AsyncIterable<string> {
  return onServer(home, async function* (server) {
    const dataset = await datasetIn(home, code);
    const errands: Errand[] = [];
    for (let run = 0; run < RUNS; run++) errands.push(await errandOn(server, home, dataset, run));
    for (const [, job] of JOBS) yield duration(await medianTime(errands, job));
  });
}
