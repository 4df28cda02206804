import type { MiddlewareHandler } from "hono";
import type { Store } from "../../store/store.js";
import { callerOf, FIRST_TOKEN, hashToken } from "../../store/tokens.js";
import type { Caller } from "../../store/view.js";
import { refusal } from "../failures.js";
import type { AppEnv, Services, Site } from "../services.js";
import { publicUrlOf } from "./origin.js";

const ADMIN: Caller = { name: "admin", role: "admin" };

/** Whose a token is; undefined where it is unknown, expired or revoked. */
async function identify(token: string, store: Store, { adminToken }: Site): Promise<Caller | undefined> {
  // Comparing hashes, the time taken tells nothing about the token.
  if (adminToken && hashToken(token) === hashToken(adminToken)) return ADMIN;
  const stored = await store.tokens.verify(token);
  return !stored || (adminToken && stored.id === FIRST_TOKEN) ? undefined : callerOf(stored);
}

/** Turns the request's token into its `Context`. Some of GWI's clients send no "Bearer" before it. */
export function authenticate({ store, models, site }: Services): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const token = c.req.header("authorization")?.replace(/^bearer\s+/i, "");
    const caller = token && (await identify(token, store, site));
    if (!caller) {
      c.header("WWW-Authenticate", token ? 'Bearer error="invalid_token"' : "Bearer");
      return refusal(c, 401, "Invalid or missing bearer token");
    }
    c.set("context", { view: store.view(caller), models, publicUrl: publicUrlOf(c, site) });
    await next();
    if (!c.res.headers.has("Cache-Control")) c.res.headers.set("Cache-Control", "no-store");
  };
}
