import type { Context as Exchange } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import type { Proof } from "../../store/sessions.js";
import { publicUrlOf } from "../guards/origin.js";
import type { Services, Site } from "../services.js";

const COOKIE = "overindex_session";
const SESSION_SECONDS = 14 * 86_400;

/** Lax, so that an insight's link opens from an assistant or an e-mail without another sign-in. */
export function cookieOptions(c: Exchange, site: Site): CookieOptions {
  const overTls = publicUrlOf(c, site).startsWith("https:");
  return { httpOnly: true, sameSite: "Lax", path: "/", ...(overTls && { secure: true, prefix: "host" }) };
}

function secretOf(c: Exchange, site: Site): string | undefined {
  return getCookie(c, COOKIE, cookieOptions(c, site).prefix);
}

/** A form on another site cannot set a header, and a script there is never allowed to send one with our cookie. */
export function isFromApp(c: Exchange): boolean {
  return c.req.header("x-requested-with") === "overindex";
}

/** What the request's session was opened with. For anything but reading, it counts only from the app's own pages. */
export async function sessionProof(c: Exchange, { store, site }: Services): Promise<Proof | undefined> {
  const secret = ["GET", "HEAD"].includes(c.req.method) || isFromApp(c) ? secretOf(c, site) : undefined;
  return secret ? store.sessions.find(secret) : undefined;
}

/** Signs the browser in. Every way in ends here, once it has checked the proof. */
export async function startSession(
  c: Exchange,
  { store, site }: Services,
  proof: Proof,
  seconds = SESSION_SECONDS,
): Promise<void> {
  const earlier = secretOf(c, site);
  if (earlier) await store.sessions.take("session", earlier);
  const secret = await store.sessions.create("session", proof, seconds);
  setCookie(c, COOKIE, secret, { ...cookieOptions(c, site), maxAge: seconds });
}

export async function endSession(c: Exchange, { store, site }: Services): Promise<void> {
  const secret = deleteCookie(c, COOKIE, cookieOptions(c, site));
  if (secret) await store.sessions.take("session", secret);
}
