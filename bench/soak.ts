import { setTimeout as sleep } from "node:timers/promises";
import type { Dataset } from "../src/survey/dataset.js";
import { seeded } from "./panel/random.js";
import { type Finding, megabytes, percentile } from "./report.js";
import { errandsFor, runChain } from "./serving/chain.js";
import { datasetIn, demoHome } from "./serving/demo.js";
import { onServer, type Server } from "./serving/server.js";

const SECONDS = Number(process.env.SOAK_SECONDS ?? 600);
const CLIENTS = 8;
const SAMPLE_MS = 500;
/** Flat is this much growth at most, from the middle third of the run to the last. The first third fills the caches. */
const MOST_GROWTH = 0.05;

/** The heap is judged by its troughs, which are what a collection could not free. */
const MEASURES = [
  { metric: "process_resident_memory_bytes", name: "Resident memory, median", percent: 50 },
  { metric: "nodejs_heap_size_used_bytes", name: "Heap in use, lowest tenth", percent: 10 },
];

/** The built server on the demo, under a steady mix of requests, with its memory read from /metrics. */
export async function* run(): AsyncIterable<Finding> {
  const home = await demoHome();
  yield* onServer(home, async function* (server) {
    const work = mixedWork(server, await datasetIn(home, "ds-core"));
    const end = performance.now() + SECONDS * 1000;
    const counts = { tasks: 0, failures: 0 };
    const client = async (): Promise<void> => {
      while (performance.now() < end) {
        await work[counts.tasks++ % work.length]!().catch((error: unknown) => {
          if (!counts.failures++) console.error(error);
        });
      }
    };
    const clients = Promise.all(Array.from({ length: CLIENTS }, client));
    const samples = await Promise.all(MEASURES.map(({ metric }) => sampledUntil(end, server, metric)));
    await clients;
    const ours = `${counts.tasks.toLocaleString("en-US")} tasks, ${counts.failures} failed`;
    yield { work: `${CLIENTS} clients for ${SECONDS} s`, ours, target: "none fails", met: !counts.failures };
    yield* MEASURES.map(({ name, percent }, at) => growth(name, samples[at]!, percent));
  });
}

/** What the clients do in turn. Audiences and topics are drawn at random, so most requests are new to the server. */
function mixedWork(server: Server, dataset: Dataset): (() => Promise<unknown>)[] {
  const random = seeded(1);
  const errand = errandsFor(dataset, random);
  const question = (): string => dataset.questions[Math.floor(random() * dataset.questions.length)]!.code;
  const table = (): object => ({ rows: [question(), question()], columns: [{ by: "location" }, { by: "wave" }] });
  const chain = (): Promise<unknown> => runChain(server.call, errand());
  const chat = async (): Promise<unknown> => {
    const { topic, audience, place } = errand();
    const first = await server.post("/v1/spark-api/generic", { prompt: `${topic} among ${audience}` });
    return server.post("/v1/spark-api/generic", { prompt: `and in ${place}?`, chat_id: JSON.parse(first).chat_id });
  };
  const refused = (): Promise<unknown> =>
    server.call("explore_insight", { insight_id: crypto.randomUUID() }).catch((error: Error) => {
      if (!error.message.includes("not found")) throw error;
    });
  return [
    chain,
    chat,
    () => server.call("crosstab", table()),
    chain,
    () => server.call("trend", { topic: errand().topic }),
    () => server.post("/api/exports/crosstab.xlsx", table()),
    () => server.get("/"),
    refused,
  ];
}

/** Readings for each third of the run. */
async function sampledUntil(end: number, server: Server, metric: string): Promise<number[][]> {
  const thirds: number[][] = [];
  for (const left of [2, 1, 0]) {
    const readings = [await server.metric(metric)];
    while (performance.now() < end - (left * SECONDS * 1000) / 3) {
      await sleep(SAMPLE_MS);
      readings.push(await server.metric(metric));
    }
    thirds.push(readings);
  }
  return thirds;
}

function growth(name: string, thirds: number[][], percent: number): Finding {
  const levels = thirds.map((readings) => percentile(readings, percent));
  const change = levels[2]! / levels[1]! - 1;
  return {
    work: `${name}, in each third`,
    ours: levels.map(megabytes).join(", "),
    ratio: change.toLocaleString("en-US", { style: "percent", signDisplay: "always", maximumFractionDigits: 1 }),
    target: `the last at most ${MOST_GROWTH * 100}% above the middle`,
    met: change <= MOST_GROWTH,
  };
}
