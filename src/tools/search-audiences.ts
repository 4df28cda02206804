import { z } from "zod";
import { datasetsFor } from "../analysis/audiences/find.js";
import { searchAudiences as search } from "../analysis/audiences/search.js";
import { datasetCodes, idOf, promptText } from "./arguments.js";
import { defineTool } from "./tool.js";

export const searchAudiences = defineTool({
  name: "search_audiences",
  title: "Search audiences",
  description:
    "Finds existing audiences by name: saved ones, ones generated earlier, and each dataset's ready-made " +
    "generations, genders and age bands. Their ids go in `enforced_audiences`. For a new group, use audience_generation.",
  input: z.object({
    query: promptText("query").describe("Words of the audience's name."),
    dataset_codes: datasetCodes.describe("Codes from list_datasets. Default: every dataset."),
    exclude_audience_ids: z.array(idOf("audience")).max(1000).optional(),
    limit: z.int().min(1).max(100).default(10),
  }),
  output: z.object({
    audiences: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        description: z.string(),
        type: z.enum(["instant", "generated", "saved"]),
        datasets: z.array(z.string()),
      }),
    ),
  }),
  readOnly: true,
  idempotent: true,
  async run({ query, dataset_codes, exclude_audience_ids: excluded, limit }, { view }) {
    const datasets = await view.datasets();
    const found = (await search(view, query, dataset_codes)).filter(({ id }) => !excluded?.includes(id));
    return {
      audiences: found.slice(0, limit).map((audience) => {
        const { id, name: title, description, type } = audience;
        return { id, title, description, type, datasets: datasetsFor(audience, datasets) };
      }),
    };
  },
});
