import { percentile } from "../report.js";
import { insightsOn } from "./insights.js";
import { startServer } from "./server.js";

const STARTS = 3;

/** The median milliseconds from starting the process to its first insights, with the dataset's wording embedded. */
export async function startToFirstAnswer(home: string, prompt: string): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < STARTS; run++) {
    const start = performance.now();
    const server = await startServer(home);
    try {
      await insightsOn(server, [prompt]);
      times.push(performance.now() - start);
    } finally {
      await server.stop();
    }
  }
  return percentile(times, 50);
}
