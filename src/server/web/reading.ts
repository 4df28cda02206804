import { Hono } from "hono";
import { compress } from "hono/compress";
import { datasetsFor } from "../../analysis/audiences/find.js";
import { insightTable } from "../../analysis/insights/insight-table.js";
import { openInsight } from "../../analysis/insights/open-insight.js";
import { insightTrend } from "../../analysis/trends/insight-trend.js";
import { isUnlimitedAdmin } from "../../store/access/visible-records.js";
import type { AppEnv, Services } from "../services.js";
import { datasetReply, insightReply, type Overview, questionnaireReply, trendReply } from "./replies.js";

/** What the app reads beyond the tools, all through the caller's view. */
export function readingRoutes({ limits }: Services): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .get("/api/app/overview", async (c) => {
      const { view, publicUrl } = c.var.context;
      const overview: Overview = {
        name: view.caller.name,
        administers: isUnlimitedAdmin(view.caller),
        publicUrl,
        uploadBytes: limits.uploadBytes,
        datasets: (await view.datasets()).map(datasetReply),
      };
      return c.json(overview);
    })
    .get("/api/app/datasets/:code/questions", compress(), async (c) => {
      const { dataset } = await c.var.context.view.open(c.req.param("code"));
      return c.json(questionnaireReply(dataset));
    })
    .get("/api/app/datasets/:code/audiences", async (c) => {
      // The tools leave out a segment's definition, which an address needs.
      const { view } = c.var.context;
      const [saved, datasets] = await Promise.all([view.audiences.list({ type: "saved" }), view.datasets()]);
      return c.json(saved.filter((audience) => datasetsFor(audience, datasets).includes(c.req.param("code"))));
    })
    .get("/api/app/insights/:id", async (c) => {
      const { view, signal } = c.var.context;
      return c.json(insightReply(await insightTable(view, c.req.param("id").toLowerCase(), signal)));
    })
    .get("/api/app/insights/:id/trend", async (c) => {
      const { view, signal } = c.var.context;
      const id = c.req.param("id").toLowerCase();
      const { survey } = await openInsight(view, id);
      return c.json(trendReply(survey.dataset, await insightTrend(view, id, signal)));
    });
}
