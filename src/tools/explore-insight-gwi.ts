import { z } from "zod";
import { insightTable } from "../analysis/insights/insight-table.js";
import { insightAsProse } from "../chat/markdown.js";
import { idOf } from "./arguments.js";
import { defineTool } from "./tool.js";

export const exploreInsightGwi = defineTool({
  name: "explore_insight_gwi",
  title: "Explore an insight",
  description:
    "Gives the table behind one of chat_gwi's insights: each answer's share, index and sample, with the base and the source.",
  input: z.object({ insight_id: idOf("insight").describe("An insight's id, from chat_gwi.") }),
  output: z.object({ text: z.string() }),
  readOnly: true,
  idempotent: true,
  run: async ({ insight_id }, { view, signal }) => ({
    text: insightAsProse(await insightTable(view, insight_id, signal)),
  }),
  text: ({ text }) => text,
});
