import { z } from "zod";
import { chat } from "../chat/chat.js";
import { idOf, promptText } from "./arguments.js";
import { exploreInsight } from "./explore-insight.js";
import { defineTool } from "./tool.js";

// The two tools that ChatGPT's connectors expect.

export const search = defineTool({
  name: "search",
  title: "Search for insights",
  description:
    "Finds survey insights for a question or a few words, such as an audience and a topic. Each result's title is a whole " +
    "finding, and fetch gives the table behind it. `message` says how the query was read, or why it has no results.",
  input: z.object({ query: promptText("query") }),
  output: z.object({
    results: z.array(z.object({ id: z.string(), title: z.string(), url: z.string() })),
    message: z.string(),
  }),
  readOnly: true,
  idempotent: true,
  async run({ query }, context) {
    const { insights, message } = await chat({ prompt: query }, context);
    return { results: insights.map(({ id, text, url }) => ({ id, title: text, url })), message };
  },
});

export const fetchInsight = defineTool({
  ...exploreInsight,
  name: "fetch",
  title: "Fetch an insight",
  description:
    "Gives the table behind one of search's results: every answer's share, index, sample and interval, with its sources.",
  input: z.object({ id: idOf("insight").describe("A result's id, from search.") }),
  run: ({ id }, context) => exploreInsight.run({ insight_id: id }, context),
});
