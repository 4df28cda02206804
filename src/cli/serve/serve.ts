import { loadModels } from "../../language/load-models.js";
import { createLog } from "../../server/log.js";
import { setting, storeOptions } from "../environment.js";

export interface ServeFlags {
  port: number;
  host: string;
  stdio?: boolean;
  demo?: boolean;
}

export async function serve(flags: ServeFlags): Promise<void> {
  const log = createLog(setting("OVERINDEX_LOG_LEVEL"));
  const stopped = new AbortController();
  const models = loadModels({
    home: storeOptions().home,
    signal: stopped.signal,
    log: (message) => stopped.signal.aborted || log.warn(message),
  });
  // The model starts on a thread of its own, while the rest of the code loads.
  void models.embedder();
  try {
    await (await import("./run-server.js")).runServer(flags, { models, log });
  } finally {
    stopped.abort();
  }
}
