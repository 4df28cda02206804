import { type Context as Exchange, Hono } from "hono";
import { z } from "zod";
import { audienceById } from "../../../analysis/audiences/find.js";
import { settingsWith, soleSetting } from "../../../analysis/audiences/given.js";
import { deleteAudience, saveAudience } from "../../../analysis/audiences/saved.js";
import { expressionSchema } from "../../../survey/expression-schema.js";
import type { Audience } from "../../../survey/records.js";
import { shortText } from "../../../tools/audience-argument.js";
import { storedAudience, storedAudienceSchema } from "../../../tools/saved-audiences.js";
import type { AppEnv } from "../../services.js";
import { documented } from "../documented.js";
import { argumentsFor } from "../tools.js";
import { datasetField } from "./request.js";

const ALL = "/v2/saved/audiences";
const ONE = `${ALL}/:id`;

const savedSchema = storedAudienceSchema.extend({ flags: z.array(z.string()).describe("Always empty.") });
const reply = z.object({ data: savedSchema });
const creation = z.object({ name: shortText, expression: expressionSchema, ...datasetField });
const renaming = z.strictObject({ name: shortText });

async function described(c: Exchange<AppEnv>, audiences: Audience[]): Promise<z.input<typeof savedSchema>[]> {
  const datasets = await c.var.context.view.datasets();
  return audiences.map((audience) => ({ ...storedAudience(audience, datasets), flags: [] }));
}

async function replyWith(c: Exchange<AppEnv>, audience: Audience): Promise<Response> {
  return c.json({ data: (await described(c, [audience]))[0] });
}

export const savedAudienceRoutes = new Hono<AppEnv>()
  .get(
    ALL,
    documented({
      summary: "This token's saved audiences",
      query: z.object({ dataset: z.string().optional() }),
      reply: z.object({ data: z.array(savedSchema) }),
    }),
    async (c) => {
      const { view } = c.var.context;
      const dataset = c.req.query("dataset");
      if (dataset) await view.open(dataset);
      const saved = await described(c, await view.audiences.list({ type: "saved" }));
      return c.json({ data: saved.filter(({ datasets }) => !dataset || datasets.includes(dataset)) });
    },
  )
  .post(ALL, documented({ summary: "Save an audience", body: creation, reply }), async (c) => {
    const { view } = c.var.context;
    const { dataset, ...given } = await argumentsFor(c, creation);
    const { audiences } = soleSetting(await settingsWith(view, { dataset_codes: dataset ? [dataset] : [] }, [given]));
    return replyWith(c, await saveAudience(view, audiences[0]!));
  })
  .get(ONE, documented({ summary: "One audience", reply }), async (c) =>
    replyWith(c, await audienceById(c.var.context.view, c.req.param("id"))),
  )
  .patch(ONE, documented({ summary: "Rename an audience", body: renaming, reply }), async (c) => {
    const { view } = c.var.context;
    const { name } = await argumentsFor(c, renaming);
    return replyWith(c, await saveAudience(view, await audienceById(view, c.req.param("id")), name));
  })
  .delete(ONE, documented({ summary: "Delete an audience", reply }), async (c) =>
    replyWith(c, await deleteAudience(c.var.context.view, c.req.param("id"))),
  );
