import { Hono } from "hono";
import { z } from "zod";
import { hashToken } from "../../store/tokens.js";
import { refusal } from "../failures.js";
import { identify } from "../guards/authenticate.js";
import { limitBody } from "../guards/traffic.js";
import { readBody } from "../input.js";
import { audit } from "../observe.js";
import type { Services } from "../services.js";
import { endSession, isFromApp, startSession } from "./session.js";

export const LINK_MINUTES = 30;
const PATH = "/api/app/session";
const BODY_BYTES = 16_384;
const BAD_TOKEN = "that token is unknown, expired or revoked; check it, or ask an administrator for another";
const BAD_LINK = "that link has been used or has expired; sign in with a token, or start the server for a new link";

const credentials = z.union([z.object({ token: z.string().trim() }), z.object({ link: z.string() })]);

/** Signs in once as the owner's token. Its secret is in the fragment, which no log or link preview sees. */
export async function ownerLink({ store, site }: Services, url: string): Promise<string | undefined> {
  const tokenHash = site.adminToken ? hashToken(site.adminToken) : await store.tokens.ownerHash();
  return tokenHash && `${url}/sign-in#${await store.sessions.create("link", { tokenHash }, LINK_MINUTES * 60)}`;
}

/** Signing in and out, which need no token. */
export function signInRoutes(services: Services): Hono {
  return new Hono()
    .use(PATH, async (c, next) => (isFromApp(c) ? next() : refusal(c, 403, "only the app's own pages may do this")))
    .post(PATH, limitBody(BODY_BYTES), async (c) => {
      const given = await readBody(c, credentials);
      const byLink = "link" in given;
      const proof = byLink
        ? await services.store.sessions.take("link", given.link)
        : { tokenHash: hashToken(given.token) };
      const caller = proof && (await identify(proof, services));
      if (!proof || !caller) return refusal(c, 401, byLink ? BAD_LINK : BAD_TOKEN);
      await startSession(c, services, proof);
      audit(services, { caller: caller.name, action: "sign in", detail: byLink ? "link" : "token", outcome: "ok" });
      return c.body(null, 204);
    })
    .delete(PATH, async (c) => {
      await endSession(c, services);
      return c.body(null, 204);
    });
}
