import { type Context as Exchange, Hono } from "hono";
import { deleteCookie, setCookie } from "hono/cookie";
import { html } from "hono/html";
import { UserError } from "../../survey/errors.js";
import { explain } from "../failures.js";
import { audit } from "../observe.js";
import type { Services } from "../services.js";
import { cookieOptions, startSession } from "../web/session.js";
import type { Checks } from "./code-flow.js";
import type { Provider } from "./provider.js";

const CALLBACK = "/auth/callback";
/** An attempt waits in the browser, so any replica can finish it, and nobody can fill the store with them. */
const ATTEMPT_COOKIE = "overindex_sign_in";
const ATTEMPT_SECONDS = 900;
const LONGEST_PATH = 1000;
/** The provider is not asked again during a session, so this is how long a withdrawn right can last. */
const SESSION_SECONDS = 8 * 3600;

/** The web app's sign-in through the provider. It takes its limits from an access token, as an assistant does. */
export function providerSignInRoutes(services: Services): Hono {
  const { provider, site, log } = services;
  const routes = new Hono();
  if (!provider?.settings.client) return routes;
  const { resource } = provider.settings;

  routes.get("/auth/sign-in", async (c) => {
    const { page, checks } = await provider.codeFlow.begin(resource + CALLBACK);
    const attempt = new URLSearchParams({ ...checks, next: ownPath(c.req.query("next")) });
    setCookie(c, ATTEMPT_COOKIE, `${attempt}`, { ...cookieOptions(c, site), maxAge: ATTEMPT_SECONDS });
    return c.redirect(page);
  });

  routes.get(CALLBACK, async (c) => {
    const attempt = new URLSearchParams(deleteCookie(c, ATTEMPT_COOKIE, cookieOptions(c, site)));
    const claims = await provider.verify(await accessToken(c, services, provider, checksIn(attempt)));
    if (!claims) throw new UserError("the provider's token is not one for this server; the server's log says why");
    const { name } = provider.callerOf(claims);
    await startSession(c, services, { claims }, SESSION_SECONDS);
    audit(services, { caller: name, action: "sign in", detail: "provider", outcome: "ok" });
    return c.redirect(new URL(resource + ownPath(attempt.get("next"))));
  });

  // A person reads these, so they are a page and not JSON.
  return routes.onError((error, c) => {
    const { message, status } = explain(error, log);
    const page = html`<!doctype html><html lang="en"><title>Not signed in</title>
      <h1>Not signed in</h1><p>What went wrong: ${message}.</p><p><a href="${resource}/sign-in">Try again</a></p></html>`;
    return c.html(page, status);
  });
}

/** It goes after this server's own address, so it cannot lead elsewhere. */
function ownPath(next?: string | null): string {
  return next?.startsWith("/") && next.length <= LONGEST_PATH ? next : "/";
}

function checksIn(attempt: URLSearchParams): Checks {
  const { expectedState, expectedNonce, pkceCodeVerifier } = Object.fromEntries(attempt);
  if (expectedState && expectedNonce && pkceCodeVerifier) return { expectedState, expectedNonce, pkceCodeVerifier };
  throw new UserError("this sign-in took too long, or was started in another browser");
}

async function accessToken(c: Exchange, { log }: Services, provider: Provider, checks: Checks): Promise<string> {
  const answer = new URL(provider.settings.resource + CALLBACK + new URL(c.req.url).search);
  try {
    return await provider.codeFlow.finish(answer, checks);
  } catch (failure) {
    if (failure instanceof UserError) throw failure;
    // The rest of the error can hold the code or the tokens.
    const { message, error, cause } = failure as Error & { error?: string };
    log.warn({ cause: error ?? (cause instanceof Error ? cause.message : message) }, "sign-in failed");
    throw new UserError("the provider did not confirm this sign-in; the server's log says why", "forbidden");
  }
}
