import { seeded } from "./panel/random.js";
import { type Finding, medianTime, timed, under } from "./report.js";
import { type Errand, errandsFor, runChain } from "./serving/chain.js";
import { datasetIn, demoHome } from "./serving/demo.js";
import { waitsDuring } from "./serving/probe.js";
import { onServer, type Server } from "./serving/server.js";
import { startToFirstAnswer } from "./serving/start.js";

const CLIENTS = 32;
const WARM_UP_MS = 10_000;
const MEASURED_MS = 15_000;

/** The built server on the demo, over HTTP. The clients share the machine with it. */
export async function* run(): AsyncIterable<Finding> {
  const home = await demoHome();
  yield under("Start to the first answer on the demo", await startToFirstAnswer(home, "social media"), 3000, 1000);
  const errand = errandsFor(await datasetIn(home, "ds-core"), seeded(1));
  yield* onServer(home, async function* (server) {
    yield await oneClient(server, errand);
    await manyClients(server, errand, WARM_UP_MS);
    const load = manyClients(server, errand, MEASURED_MS);
    const waits = await waitsDuring(load, "under that load", { "/health": () => server.get("/health") });
    yield await load;
    yield* waits;
  });
}

async function oneClient(server: Server, errand: () => Errand): Promise<Finding> {
  const requests = [];
  for (const { audience, topic } of Array.from({ length: 41 }, errand)) {
    const { audiences } = await server.call<{ audiences: { id: string }[] }>("audience_generation", {
      audiences: [audience],
    });
    requests.push({ prompts: [topic], enforced_audiences: [audiences[0]!.id] });
  }
  const median = await medianTime(requests, (request) => server.call("generate_insights", request));
  return under("generate_insights on the demo, median, new audiences and topics", median, 100);
}

async function manyClients(server: Server, errand: () => Errand, milliseconds: number): Promise<Finding> {
  const deadline = performance.now() + milliseconds;
  const counts = { calls: 0, errors: 0, chains: 0, answered: 0 };
  const counting: Server["call"] = (name, args) => {
    counts.calls++;
    return server.call(name, args);
  };
  const client = async (): Promise<void> => {
    while (performance.now() < deadline) {
      counts.chains++;
      const outcome = await runChain(counting, errand()).catch(() => "error");
      if (outcome) counts[outcome === "error" ? "errors" : "answered"]++;
    }
  };
  const took = await timed(() => Promise.all(Array.from({ length: CLIENTS }, client)));
  const rate = Math.round((counts.calls * 1000) / took);
  const answered = Math.round((100 * counts.answered) / counts.chains);
  return {
    work: `${CLIENTS} clients running the chain (${answered}% of chains found insights)`,
    ours: `${rate} calls/s, ${counts.errors} errors`,
    target: "200 calls/s, no errors (goal 1,000)",
    met: rate >= 200 && !counts.errors,
  };
}
