import { Presets, SingleBar } from "cli-progress";
import type { JobControl } from "../survey/progress.js";

const STEPS = 1000;
const QUIET_MS = 300;

/** Runs a job with a progress bar on stderr. A quick job, or one whose stderr is no terminal, shows none. */
export async function withProgressBar<Result>(job: (control: JobControl) => Promise<Result>): Promise<Result> {
  const options = { format: "{bar} {percentage}%  {stage}", barsize: 30, clearOnComplete: true, linewrap: true };
  const bar = new SingleBar({ ...options, stream: process.stderr }, Presets.shades_classic);
  const start = performance.now();
  try {
    return await job({
      progress(stage, fraction) {
        if (bar.isActive) bar.update(fraction * STEPS, { stage });
        else if (performance.now() - start > QUIET_MS) bar.start(STEPS, fraction * STEPS, { stage });
      },
    });
  } finally {
    bar.stop();
  }
}
