import { Hono } from "hono";
import { z } from "zod";
import { grantFrom } from "../../manage/grant.js";
import { codeList } from "../../tools/arguments.js";
import { administrators } from "../guards/authenticate.js";
import { readBody } from "../input.js";
import type { AppEnv, Services } from "../services.js";

const PATH = "/api/app/tokens";
const DAY_MS = 86_400_000;
const MOST_DAYS = 3650;

const tokenRequest = z.strictObject({
  name: z.string(),
  admin: z.boolean().optional(),
  dataset: codeList.min(1).optional(),
  location: codeList.min(1).optional(),
  days: z.int().positive().max(MOST_DAYS).optional(),
});

export type TokenRequest = z.input<typeof tokenRequest>;

export function tokenRoutes({ store }: Services): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .use(`${PATH}/*`, administrators)
    .get(PATH, async (c) => c.json(await store.tokens.list()))
    .post(PATH, async (c) => {
      const { name, days, ...limits } = await readBody(c, tokenRequest);
      const expires = days ? new Date(Date.now() + days * DAY_MS) : undefined;
      const { grant, warnings } = await grantFrom(store, name, { ...limits, expires });
      return c.json({ token: await store.tokens.create(grant), warnings }, 201);
    })
    .delete(`${PATH}/:id`, async (c) => c.json(await store.tokens.revoke(c.req.param("id"))));
}
