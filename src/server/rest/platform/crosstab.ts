import { Hono } from "hono";
import { stream } from "hono/streaming";
import { z } from "zod";
import { intersections } from "../../../analysis/crosstab/intersections.js";
import type { AppEnv } from "../../services.js";
import { documented } from "../documented.js";
import { argumentsFor } from "../tools.js";
import { intersectionOf, intersectionSchema, metaOf, metaSchema } from "./metrics.js";
import { frameFields, platformAudience, resolve } from "./request.js";

const JSON_LINES = "application/x-ndjson";
const MAX_ROWS = 10_000;

const side = z.array(platformAudience).min(1).max(MAX_ROWS);
const crosstabBody = z.object({ rows: side, columns: side, ...frameFields });
const intersectionBody = z.object({
  audiences: z.object({ row: platformAudience, column: platformAudience }),
  ...frameFields,
});
const lineSchema = intersectionSchema
  .extend({ row: z.string(), row_index: z.int(), column: z.string(), column_index: z.int() })
  .describe("One line of the reply. Indexes start at 1.");

export const crosstabRoutes = new Hono<AppEnv>()
  .post(
    "/v2/query/crosstab",
    documented({
      summary: "Rows by columns, a cell to a line",
      body: crosstabBody,
      reply: lineSchema,
      media: [JSON_LINES],
    }),
    async (c) => {
      const request = await argumentsFor(c, crosstabBody);
      const { rows, columns } = request;
      const { survey, frame, expressions } = await resolve(c.var.context, request, [...rows, ...columns]);
      const figures = await intersections(
        survey,
        frame,
        expressions.slice(0, rows.length),
        expressions.slice(rows.length),
      );
      const lineOf = (rowAt: number, columnAt: number): string => {
        const [row, column] = [rows[rowAt]!.id ?? String(rowAt + 1), columns[columnAt]!.id ?? String(columnAt + 1)];
        const cell = intersectionOf(figures[rowAt]![columnAt], row, column);
        return `${JSON.stringify({ row, row_index: rowAt + 1, column, column_index: columnAt + 1, ...cell })}\n`;
      };
      c.header("Content-Type", JSON_LINES);
      return stream(c, async (reply) => {
        for (let row = 0; row < rows.length && !reply.aborted; row++) {
          await reply.write(columns.map((_, column) => lineOf(row, column)).join(""));
        }
      });
    },
  )
  .post(
    "/v2/query/intersection",
    documented({
      summary: "One row by one column",
      body: intersectionBody,
      reply: z.object({ meta: metaSchema, data: intersectionSchema }),
    }),
    async (c) => {
      const request = await argumentsFor(c, intersectionBody);
      const { row, column } = request.audiences;
      const { survey, frame, expressions } = await resolve(c.var.context, request, [row, column]);
      const figures = (await intersections(survey, frame, expressions.slice(0, 1), expressions.slice(1))).flat();
      const data = intersectionOf(figures[0], row.id ?? "row", column.id ?? "column");
      return c.json({ meta: metaOf(survey.dataset, figures), data });
    },
  );
