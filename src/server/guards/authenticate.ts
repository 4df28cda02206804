import type { Context as Exchange, MiddlewareHandler } from "hono";
import { isUnlimitedAdmin } from "../../store/access/visible-records.js";
import type { Proof } from "../../store/sessions.js";
import { callerOf, FIRST_TOKEN, hashToken } from "../../store/tokens.js";
import type { Caller } from "../../store/view.js";
import { refusal } from "../failures.js";
import { type BearerError, bearerChallenge, InsufficientScope } from "../oauth/challenge.js";
import type { AppEnv, Services } from "../services.js";
import { sessionProof } from "../web/session.js";
import { publicUrlOf } from "./origin.js";

const ADMIN: Caller = { name: "admin", role: "admin" };

/** Whose a proof is; undefined where it is unknown, expired or revoked. */
export async function identify(proof: Proof, { store, site, provider }: Services): Promise<Caller | undefined> {
  if ("claims" in proof) return provider?.signedIn(proof.claims);
  const { tokenHash } = proof;
  // Comparing hashes, the time taken tells nothing about the token.
  if (site.adminToken && tokenHash === hashToken(site.adminToken)) return ADMIN;
  const stored = await store.tokens.withHash(tokenHash);
  return !stored || (site.adminToken && stored.id === FIRST_TOKEN) ? undefined : callerOf(stored);
}

/** Who sent a request, by its token or else its session. Some of GWI's clients send no "Bearer" before a token. */
export async function senderOf(c: Exchange, services: Services): Promise<Caller | undefined> {
  const token = c.req.header("authorization")?.replace(/^bearer\s+/i, "");
  // A JWT has dots, and the tokens that the store makes have none.
  const { provider, site } = services;
  if (provider && token?.includes(".") && hashToken(token) !== hashToken(site.adminToken ?? "")) {
    const claims = await provider.verify(token);
    return claims && provider.callerOf(claims);
  }
  const proof = token ? { tokenHash: hashToken(token) } : await sessionProof(c, services);
  return proof && identify(proof, services);
}

/** Turns the request's sender into its `Context`. */
export function authenticate(services: Services, mcpPaths: readonly string[]): MiddlewareHandler<AppEnv> {
  const { store, models, site, provider } = services;
  const challenge = (c: Exchange, error?: BearerError): void => {
    const path = mcpPaths.includes(c.req.path) ? c.req.path : "";
    c.header("WWW-Authenticate", bearerChallenge(provider?.settings, path, error));
  };
  return async (c, next) => {
    const caller = await senderOf(c, services).catch((error: unknown) => {
      if (error instanceof InsufficientScope) challenge(c, "insufficient_scope");
      throw error;
    });
    if (!caller) {
      challenge(c, c.req.header("authorization") ? "invalid_token" : undefined);
      return refusal(c, 401, "Invalid or missing bearer token");
    }
    c.set("context", { view: store.view(caller), models, publicUrl: publicUrlOf(c, site) });
    await next();
    if (!c.res.headers.has("Cache-Control")) c.res.headers.set("Cache-Control", "no-store");
  };
}

/** For routes that reach past the caller's view, into the whole store. */
export const administrators: MiddlewareHandler<AppEnv> = async (c, next) =>
  isUnlimitedAdmin(c.var.context.view.caller)
    ? next()
    : refusal(c, 403, "this is for administrators whose token has no limit on datasets or locations");
