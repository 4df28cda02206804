import { Hono } from "hono";
import { z } from "zod";
import { insightTable } from "../../analysis/insights/insight-table.js";
import { insightDetail, insightDetailSchema } from "../../chat/insight-detail.js";
import { starterQuestions } from "../../chat/starters.js";
import { idOf, promptText } from "../../tools/arguments.js";
import { chatGwi } from "../../tools/chat-gwi.js";
import { parseInput } from "../input.js";
import type { AppEnv } from "../services.js";
import { documented } from "./documented.js";
import { argumentsFor } from "./tools.js";

const ofDataset = z.object({ dataset: promptText("dataset") });

/** Spark's REST API, and questions to begin a conversation with. */
export function sparkRoutes(): Hono<AppEnv> {
  const routes = new Hono<AppEnv>();
  const { title: summary, description, input: body, output: reply } = chatGwi;
  routes.post("/v1/spark-api/generic", documented({ summary, description, body, reply }), async (c) =>
    c.json(reply.parse(await chatGwi.run(await argumentsFor(c, body), c.var.context))),
  );
  routes.get(
    "/v1/spark-api/generic/insights/:id",
    documented({ summary: "The figures behind an insight", reply: insightDetailSchema }),
    async (c) => {
      const { view, signal } = c.var.context;
      return c.json(insightDetail(await insightTable(view, parseInput(idOf("insight"), c.req.param("id")), signal)));
    },
  );
  routes.get(
    "/api/starter-questions",
    documented({
      summary: "Questions that a dataset answers",
      query: ofDataset,
      reply: z.object({ questions: z.array(z.string()) }),
    }),
    async (c) => {
      const survey = await c.var.context.view.open(parseInput(ofDataset, c.req.query()).dataset);
      return c.json({ questions: await starterQuestions(survey, c.var.context) });
    },
  );
  return routes;
}
