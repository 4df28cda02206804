import type { Context as Exchange, MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { refusal } from "../failures.js";
import type { Site } from "../services.js";

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(host);
}

/** Where links start: the public URL, or else the address by which this request came. */
export function publicUrlOf(c: Exchange, site: Site): string {
  return site.publicUrl ?? new URL(c.req.url).origin;
}

/**
 * Keeps other sites' pages out: they either send their own Origin, or (by DNS rebinding) their own Host.
 * A server that listens on the network with no public URL cannot know its names, so it takes any Host.
 */
export function checkOrigin(site: Site): MiddlewareHandler {
  const own = site.publicUrl ? new URL(site.publicUrl) : undefined;
  const others = [...(site.allowedOrigins ?? [])];
  const anyHost = !own && !isLoopback(site.host);
  const crossOrigin = cors({ origin: others, exposeHeaders: ["*"] });
  return async (c, next) => {
    const { hostname, origin: addressed } = new URL(c.req.url);
    if (!anyHost && !isLoopback(hostname) && hostname !== own?.hostname) {
      return refusal(c, 403, `this server does not go by "${hostname}"; behind a proxy, set OVERINDEX_PUBLIC_URL`);
    }
    const origin = c.req.header("origin");
    if (origin === undefined || origin === own?.origin) return next();
    // Behind a TLS proxy, the plain-HTTP twin of the public URL is another site.
    if (origin === addressed && hostname !== own?.hostname) return next();
    if (others.includes(origin)) return crossOrigin(c, next);
    return refusal(c, 403, "pages from that origin may not call this server; see OVERINDEX_ALLOWED_ORIGINS");
  };
}
