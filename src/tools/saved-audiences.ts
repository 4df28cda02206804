import { z } from "zod";
import { audienceById, datasetsFor } from "../analysis/audiences/find.js";
import { deleteAudience as remove, saveAudience as save } from "../analysis/audiences/saved.js";
import { surveysNamed } from "../analysis/setting.js";
import type { Dataset } from "../survey/dataset.js";
import type { Audience } from "../survey/records.js";
import { datasetCodes, idOf } from "./arguments.js";
import { shortText } from "./audience-argument.js";
import { audienceReplySchema, shownExpression } from "./audience-reply.js";
import { defineTool } from "./tool.js";

export const storedAudienceSchema = audienceReplySchema
  .pick({ id: true, name: true, description: true, datasets: true, expression: true })
  .extend({ type: z.enum(["instant", "generated", "saved"]) });

export function storedAudience(audience: Audience, datasets: readonly Dataset[]): z.input<typeof storedAudienceSchema> {
  const { id, name, description, expression, type } = audience;
  return {
    id,
    name,
    description,
    datasets: datasetsFor(audience, datasets),
    expression: shownExpression(expression),
    type,
  };
}

export const saveAudience = defineTool({
  name: "save_audience",
  title: "Save or rename an audience",
  description:
    "Keeps a generated, defined or ready-made audience for good, under a new id. Given a saved one and a name, renames it.",
  input: z.object({ id: idOf("audience"), name: shortText.optional().describe("Default: the name that it has.") }),
  output: storedAudienceSchema,
  readOnly: false,
  idempotent: true,
  run: async ({ id, name }, { view }) =>
    storedAudience(await save(view, await audienceById(view, id), name), await view.datasets()),
});

export const listAudiences = defineTool({
  name: "list_audiences",
  title: "List saved audiences",
  description: "Lists this token's saved audiences, newest first. To find any audience by name, use search_audiences.",
  input: z.object({
    dataset_codes: datasetCodes.describe("Codes from list_datasets. Default: every dataset."),
    type: z.enum(["saved", "generated"]).default("saved"),
    offset: z.int().min(0).default(0),
    limit: z.int().min(1).max(10_000).default(25),
  }),
  output: z.object({ audiences: z.array(storedAudienceSchema), total: z.int(), next_offset: z.int().optional() }),
  readOnly: true,
  idempotent: true,
  async run({ dataset_codes: codes = [], type, offset, limit }, { view }) {
    if (codes.length) await surveysNamed(view, codes);
    const datasets = await view.datasets();
    const all = (await view.audiences.list({ type }))
      .map((audience) => storedAudience(audience, datasets))
      .filter((audience) => !codes.length || audience.datasets.some((code) => codes.includes(code)));
    const end = offset + limit;
    return { audiences: all.slice(offset, end), total: all.length, next_offset: end < all.length ? end : undefined };
  },
});

export const deleteAudience = defineTool({
  name: "delete_audience",
  title: "Delete an audience",
  description: "Deletes a saved or generated audience, and returns its definition. Insights made for it still open.",
  input: z.object({ id: idOf("audience") }),
  output: storedAudienceSchema,
  readOnly: false,
  idempotent: true,
  destructive: true,
  run: async ({ id }, { view }) => storedAudience(await remove(view, id), await view.datasets()),
});
