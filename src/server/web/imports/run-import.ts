import { fork } from "node:child_process";
import { once } from "node:events";
import type { ImportReport } from "../../../manage/report.js";
import { UserError } from "../../../survey/errors.js";
import { builtEntry } from "../../../survey/package-files.js";
import type { ImportEvent, ImportJob } from "./job.js";

const CHILD = builtEntry("server/web/imports/child");
const CRASHED =
  "the import stopped before its end, as it does when memory runs out; give the server more, or split the file by wave";

/**
 * Runs an import in a process of its own, so that it neither holds up requests nor takes the server down with it.
 * Killing it is safe, since a commit is all or nothing.
 */
export async function runImport(
  job: ImportJob,
  signal: AbortSignal,
  tell: (event: ImportEvent) => void,
): Promise<ImportReport> {
  if (signal.aborted) throw cancelled();
  const child = fork(CHILD, { execArgv: [], stdio: ["ignore", "ignore", "inherit", "ipc"] });
  const kill = (): boolean => child.kill("SIGKILL");
  let outcome: ImportReport | Error | undefined;
  child.on("message", (event: ImportEvent) => {
    if ("report" in event) outcome = event.report;
    else if ("error" in event) outcome = event.failure ? new UserError(event.error, event.failure) : Error(event.error);
    else tell(event);
  });
  signal.addEventListener("abort", kill);
  child.send(job, () => {});
  await once(child, "close").finally(() => signal.removeEventListener("abort", kill));
  outcome ??= signal.aborted ? cancelled() : new UserError(CRASHED, "unavailable");
  if (outcome instanceof Error) throw outcome;
  return outcome;
}

function cancelled(): UserError {
  return new UserError("the import was cancelled", "unavailable");
}
