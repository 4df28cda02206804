import { counted } from "../src/survey/text.js";
import { audiencesOf } from "./panel/audiences.js";
import { bytesOf, createPanel, PANEL_RESPONDENTS, type Panel } from "./panel/panel.js";
import { duration, type Finding, medianTime, megabytes } from "./report.js";

/** How much more a respondent may cost at one size than at the size before. */
const LINEAR = 1.25;

/** From 100,000 to 10 million respondents, which takes some minutes and 10 GB of memory. */
export async function* run(): AsyncIterable<Finding> {
  // Kept to the end, so that one panel's release is not taken off the next one's memory.
  const kept: Panel[] = [];
  const before = { time: Number.POSITIVE_INFINITY, memory: Number.POSITIVE_INFINITY };
  const linear = (cost: keyof typeof before, amount: number, respondents: number): Pick<Finding, "target" | "met"> => {
    const met = amount / respondents <= LINEAR * before[cost];
    before[cost] = amount / respondents;
    return { target: "no worse than linear", met };
  };
  for (const respondents of [PANEL_RESPONDENTS / 10, PANEL_RESPONDENTS, PANEL_RESPONDENTS * 10]) {
    const { time, memory, packed } = await measure(respondents, kept);
    const size = counted(respondents, "respondent");
    yield { work: `Profile of a 20% audience, ${size}`, ours: duration(time), ...linear("time", time, respondents) };
    yield {
      work: `Memory taken on, ${size}`,
      ours: megabytes(memory),
      ratio: `${(memory / packed).toFixed(2)}× the packed data`,
      ...linear("memory", memory, respondents),
    };
  }
}

async function measure(respondents: number, kept: Panel[]): Promise<Record<"time" | "memory" | "packed", number>> {
  const start = process.memoryUsage.rss();
  const panel = createPanel(respondents);
  kept.push(panel);
  const { slices, questions } = panel.dataset;
  const audiences = await audiencesOf(panel, 0.2, 9);
  const columns = slices.map(() => 0);
  const time = await medianTime(audiences, (audience) => panel.engine.tally({ audience, slices, columns }, questions));
  return { time, memory: process.memoryUsage.rss() - start, packed: bytesOf(panel) };
}
