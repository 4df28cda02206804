import { parse } from "node:path";
import { type Context as Exchange, Hono } from "hono";
import { crosstabReport } from "../../analysis/crosstab/report.js";
import type { Report } from "../../analysis/crosstab/report-schema.js";
import { EXPORT_FORMATS, type ExportFormat, formatOf } from "../../exports/formats.js";
import { insightReport } from "../../exports/insight-report.js";
import { crosstabArguments } from "../../tools/crosstab.js";
import type { AppEnv } from "../services.js";
import { documented } from "./documented.js";
import { argumentsFor } from "./tools.js";

async function download(c: Exchange<AppEnv>, format: ExportFormat, report: Report, name: string): Promise<Response> {
  return c.body(new Uint8Array(await format.write(report, c.var.context.signal)), 200, {
    "Content-Type": format.mediaType,
    "Content-Disposition": `attachment; filename="${name}.${format.extension}"`,
  });
}

export function exportRoutes(): Hono<AppEnv> {
  const routes = new Hono<AppEnv>();
  for (const format of EXPORT_FORMATS) {
    const { extension } = format;
    const media = [format.mediaType];
    routes.post(
      `/api/exports/crosstab.${extension}`,
      documented({ summary: `A whole crosstab as ${extension}`, body: crosstabArguments, media }),
      async (c) => {
        const { view, signal } = c.var.context;
        return download(
          c,
          format,
          await crosstabReport(view, await argumentsFor(c, crosstabArguments), signal),
          "crosstab",
        );
      },
    );
  }
  return routes.get(
    "/api/exports/insights/:file",
    documented({
      summary: "The table behind an insight",
      description: "`file` is the insight's id, and then .xlsx or .csv.",
      media: EXPORT_FORMATS.map(({ mediaType }) => mediaType),
    }),
    async (c) => {
      const { view, signal } = c.var.context;
      const file = c.req.param("file");
      const format = formatOf(file);
      return download(c, format, await insightReport(view, parse(file).name, signal), "insight");
    },
  );
}
