import type { Context as Exchange, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { ownerOf } from "../../store/access/visible-records.js";
import { counted } from "../../survey/text.js";
import { withDeadline } from "../deadline.js";
import { refusal } from "../failures.js";
import type { AppEnv, Services } from "../services.js";

const WINDOW_MS = 60_000;

/** Counts each caller's requests in the current minute. */
export function limitRate({ limits }: Services): MiddlewareHandler<AppEnv> {
  const counts = new Map<string, number>();
  let windowEnd = 0;
  return async (c, next) => {
    const time = Date.now();
    if (time >= windowEnd) {
      counts.clear();
      windowEnd = time + WINDOW_MS;
    }
    const { caller } = c.var.context.view;
    const limit = limits.requestsPerMinute[caller.role];
    const used = (counts.get(ownerOf(caller)) ?? 0) + 1;
    counts.set(ownerOf(caller), used);
    const headers = { Limit: limit, Remaining: Math.max(limit - used, 0), Reset: Math.ceil(windowEnd / 1000) };
    if (used <= limit) await next();
    else c.res = tooFast(c, limit, Math.ceil((windowEnd - time) / 1000));
    for (const [name, value] of Object.entries(headers)) c.res.headers.set(`X-RateLimit-${name}`, String(value));
  };
}

function tooFast(c: Exchange, limit: number, wait: number): Response {
  c.header("Retry-After", String(wait));
  return refusal(
    c,
    429,
    `past the limit of ${counted(limit, "request")} a minute; retry in ${counted(wait, "second")}`,
  );
}

/** Refuses at once what would only wait. One caller cannot take all the places. */
export function limitQueue({ limits, metrics }: Services): MiddlewareHandler<AppEnv> {
  const underWay = new Map<string, number>();
  let total = 0;
  const count = (owner: string, change: number): void => {
    const own = (underWay.get(owner) ?? 0) + change;
    if (own) underWay.set(owner, own);
    else underWay.delete(owner);
    total += change;
    metrics.underWay.set(total);
  };
  return async (c, next) => {
    const owner = ownerOf(c.var.context.view.caller);
    const own = underWay.get(owner) ?? 0;
    const greedy = own >= limits.queueLength / 2;
    if (greedy || total >= limits.queueLength) {
      c.header("Retry-After", "1");
      return greedy
        ? refusal(c, 429, `this token has ${counted(own, "request")} under way; wait for an answer before sending more`)
        : refusal(c, 503, "the server is busy; retry in a second");
    }
    count(owner, 1);
    return next().finally(() => count(owner, -1));
  };
}

export function limitBody(bytes: number): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize: bytes,
    onError: (c) => refusal(c, 413, `the request's body may be ${counted(bytes, "byte")} at most`),
  });
  // Hono's check wraps the body in a web stream, which costs more than a light call does. Node holds to a stated length.
  return (c, next) => (Number(c.req.header("content-length")) <= bytes ? next() : limit(c, next));
}

/** Gives the request's `Context` a signal that aborts when the caller hangs up or time runs out. */
export function limitTime({ limits }: Services): MiddlewareHandler<AppEnv> {
  return (c, next) =>
    withDeadline(limits.seconds, c.req.raw.signal, (signal) => {
      c.set("context", { ...c.var.context, signal });
      return next();
    });
}
