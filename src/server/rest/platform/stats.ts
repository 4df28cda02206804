import { Hono } from "hono";
import { z } from "zod";
import { intersections } from "../../../analysis/crosstab/intersections.js";
import type { Figure } from "../../../analysis/figures/figure.js";
import type { Dataset } from "../../../survey/dataset.js";
import type { Answered } from "../../../survey/expression.js";
import { itemsOf, questionOf } from "../../../survey/lookup.js";
import { checkExpression } from "../../../survey/resolve-expression.js";
import { coverageOf } from "../../../survey/scope.js";
import type { AppEnv } from "../../services.js";
import { documented } from "../documented.js";
import { argumentsFor } from "../tools.js";
import { figure, metaOf, metaSchema, rounded } from "./metrics.js";
import { code, frameFields, platformAudience, resolve } from "./request.js";

const codes = z.array(code).max(1000).nullish();

const body = z.object({
  question: code,
  datapoints: codes.describe("Its answers or nets; a grid's items. Default: all."),
  options: codes.describe("An older name for datapoints."),
  suffixes: codes.describe("A grid's answers, counted together. Default: an entry for each."),
  audiences: z.array(platformAudience).nullish().describe("Default: everyone."),
  ...frameFields,
});

const metricsSchema = z.object({
  positive_size: figure,
  positive_sample: figure,
  audience_index: figure,
  audience_percentage: figure,
  audience_sample: figure,
  audience_size: figure,
  datapoint_percentage: figure,
  datapoint_sample: figure,
  datapoint_size: figure,
});

const entrySchema = z.object({
  datapoint: z.string(),
  audience: z.string(),
  waves: z.array(z.string()),
  suffixes: z.array(z.string()),
  metrics: metricsSchema,
});

function metricsOf(cell: Figure | undefined): z.input<typeof metricsSchema> {
  return {
    positive_size: rounded(cell?.universe),
    positive_sample: rounded(cell?.sample),
    audience_index: rounded(cell?.index, 1),
    audience_percentage: rounded(cell?.percentage, 1),
    audience_sample: rounded(cell?.baseSample),
    audience_size: rounded(cell?.baseUniverse),
    datapoint_percentage: rounded(cell?.datapointPercentage, 1),
    datapoint_sample: rounded(cell?.baseline.sample),
    datapoint_size: rounded(cell?.baseline.universe),
  };
}

function rowsOf(dataset: Dataset, { question, datapoints, options, suffixes }: z.output<typeof body>): Answered[] {
  const items = itemsOf(dataset, question);
  const all = items.length ? items : questionOf(dataset, question).answers;
  const wanted = [datapoints, options].find((given) => given?.length) ?? all.map((each) => each.code);
  const rows = wanted.flatMap((datapoint) => {
    const item = suffixes?.length ? undefined : (items.find((each) => each.code === datapoint) ?? items[0]);
    const each = item?.answers.map((answer) => [answer.code]) ?? [suffixes ?? []];
    return each.map((taken) => ({ question, datapoints: [datapoint], suffixes: taken }));
  });
  checkExpression(dataset, { or: rows });
  return rows;
}

export const statsRoutes = new Hono<AppEnv>().post(
  "/v2/query/stats",
  documented({
    summary: "A question's answers, for each of some audiences",
    body,
    reply: z.object({ meta: metaSchema, data: z.array(entrySchema) }),
  }),
  async (c) => {
    const request = await argumentsFor(c, body);
    const audiences = request.audiences?.length ? request.audiences : [{ id: "everyone", expression: null }];
    const { survey, frame, expressions } = await resolve(c.var.context, request, audiences, (dataset) =>
      rowsOf(dataset, request),
    );
    const { dataset } = survey;
    const rows = rowsOf(dataset, request);
    const figures = await intersections(survey, frame, rows, expressions);
    const data = rows.flatMap(({ datapoints, suffixes }, row) =>
      figures[row]!.map((cell, column) => ({
        datapoint: datapoints[0],
        audience: audiences[column]!.id ?? String(column + 1),
        waves: coverageOf(dataset, cell?.slices ?? []).waves.map((wave) => wave.code),
        suffixes,
        metrics: metricsOf(cell),
      })),
    );
    return c.json({ meta: metaOf(dataset, figures.flat()), data });
  },
);
