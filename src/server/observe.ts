import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import type { AuditEntry } from "../store/audit.js";
import type { AppEnv, Services } from "./services.js";

/** Times every request, and logs those that are refused. Neither headers, query nor body reach the log. */
export function observeRequests({ log, metrics }: Services): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const start = performance.now();
    await next();
    const ms = performance.now() - start;
    const labels = { method: c.req.method, route: routePath(c), status: c.res.status };
    metrics.requests.observe(labels, ms / 1000);
    const caller = c.get("context")?.view.caller.name;
    // A 405 is how clients learn that there is no event stream.
    const level = labels.status < 400 || labels.status === 405 ? "debug" : "info";
    log[level]({ ...labels, caller, ms: Math.round(ms) }, "request");
  };
}

/** The reply does not wait for the entry, which is written a moment later. */
export function audit({ store, log, site }: Services, entry: Omit<AuditEntry, "at">): void {
  // The store recognises the tokens that it made, but not this one.
  const redacted = (text: string): string => (site.adminToken ? text.replaceAll(site.adminToken, "[token]") : text);
  store.audit
    .record({ ...entry, action: redacted(entry.action), detail: redacted(entry.detail) })
    .catch((err: unknown) => log.error({ err }, "an audit entry could not be written"));
}

/** Records a request with its query, and its body where the route read that as text or JSON. */
export function auditRequests(services: Services): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    await next();
    const body = await Promise.resolve(c.req.bodyCache.text).catch(() => undefined);
    audit(services, {
      caller: c.var.context.view.caller.name,
      action: `${c.req.method} ${c.req.path}`,
      detail: `${new URL(c.req.url).search} ${body ?? ""}`.trim(),
      outcome: String(c.res.status),
    });
  };
}
