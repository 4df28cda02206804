import { basename } from "node:path";
import { Hono } from "hono";
import { stream } from "hono/streaming";
import { UserError } from "../../../survey/errors.js";
import { explain } from "../../failures.js";
import { administrators } from "../../guards/authenticate.js";
import { audit } from "../../observe.js";
import type { AppEnv, Services } from "../../services.js";
import type { ImportEvent, ImportJob } from "./job.js";
import { runImport } from "./run-import.js";
import { makeUploadFolder, removeUploadFolder } from "./upload-folder.js";

const MOST_AT_ONCE = 3;
/** Keeps a proxy from giving up on a reply that is silent through a long stage. */
const HEARTBEAT_MS = 15_000;

/** The import's last event. One that saves is audited with its outcome, which the reply's status cannot tell. */
async function outcomeOf(
  services: Services,
  caller: string,
  job: ImportJob,
  signal: AbortSignal,
  tell: (event: ImportEvent) => void,
): Promise<ImportEvent> {
  const record = (outcome: string): void => {
    const detail = JSON.stringify({ file: basename(job.file), ...job.choices });
    if (!job.choices.dryRun) audit(services, { caller, action: "import", detail, outcome });
  };
  try {
    const report = await runImport(job, signal, tell);
    record("ok");
    return { report };
  } catch (error) {
    const { message, outcome } = explain(error, services.log);
    record(outcome);
    return { error: message };
  }
}

/**
 * One request carries the files, runs the import or its dry run, and answers with a line of JSON for each event.
 * Nothing outlasts it, so any replica will do, and hanging up cancels.
 */
export function importRoutes(services: Services): Hono<AppEnv> {
  const { store, limits } = services;
  let underWay = 0;
  return new Hono<AppEnv>().post("/api/app/imports", administrators, async (c) => {
    const { checkUploadSize, receive } = await import("./receive.js");
    checkUploadSize(c.req.raw, limits.uploadBytes);
    const folder = await makeUploadFolder(store);
    const release = (): Promise<void> => removeUploadFolder(folder).finally(() => underWay--);
    let job: ImportJob;
    try {
      if (++underWay > MOST_AT_ONCE) throw new UserError("other imports are running; try again shortly", "unavailable");
      job = { ...(await receive(c.req.raw, folder)), store: store.options };
    } catch (error) {
      await release();
      throw error;
    }
    c.header("Content-Type", "application/x-ndjson");
    c.header("X-Accel-Buffering", "no");
    return stream(c, async (reply) => {
      const tell = (event: ImportEvent): Promise<unknown> => reply.writeln(JSON.stringify(event));
      const heartbeat = setInterval(() => reply.writeln(""), HEARTBEAT_MS);
      const outcome = await outcomeOf(services, c.var.context.view.caller.name, job, c.req.raw.signal, tell);
      clearInterval(heartbeat);
      await release();
      await tell(outcome);
    });
  });
}
