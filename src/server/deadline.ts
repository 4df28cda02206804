import { setMaxListeners } from "node:events";
import { UserError } from "../survey/errors.js";
import { counted } from "../survey/text.js";

/** Runs work with a signal that aborts on cancellation or when time is up, and then rejects without waiting for it. */
export async function withDeadline<Result>(
  seconds: number,
  cancelled: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  // Each column of a crosstab listens while it is counted, which is no leak.
  setMaxListeners(0, controller.signal);
  let stop: (reason: string) => void;
  const stopped = new Promise<never>((_, reject) => {
    stop = (reason) => {
      const error = new UserError(reason, "unavailable");
      reject(error);
      controller.abort(error);
    };
  });
  const cancel = (): void => stop("the request was cancelled");
  const expire = (): void => stop(`stopped after the limit of ${counted(seconds, "second")}; ask for less at a time`);
  const timer = setTimeout(expire, seconds * 1000);
  cancelled?.addEventListener("abort", cancel);
  try {
    if (!cancelled?.aborted) return await Promise.race([stopped, work(controller.signal)]);
    cancel();
    return await stopped;
  } finally {
    clearTimeout(timer);
    cancelled?.removeEventListener("abort", cancel);
  }
}
