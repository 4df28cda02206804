import { Hono } from "hono";
import { z } from "zod";
import { audienceSize } from "../../../analysis/figures/audience-size.js";
import { expressionSchema } from "../../../survey/expression-schema.js";
import { parseInput, readBody } from "../../input.js";
import type { AppEnv } from "../../services.js";
import { documented } from "../documented.js";
import { figure, rounded } from "./metrics.js";
import { datasetField, resolve } from "./request.js";

const body = z
  .looseObject(datasetField)
  .nullable()
  .describe("An expression, which may also have `dataset`. null is everyone.");

const countSchema = z.object({
  wave_code: z.string(),
  total: figure.describe("The audience's respondents in the wave, unweighted."),
  percentage: figure.describe("Its weighted part of everyone, in the locations that hold its definition."),
});

export const waveCountRoutes = new Hono<AppEnv>().post(
  "/v2/query/audience_wave_counts",
  documented({
    summary: "An audience's size in each wave that holds its definition",
    body,
    reply: z.object({ data: z.array(countSchema) }),
  }),
  async (c) => {
    const { dataset, ...rest } = (await readBody(c, body)) ?? {};
    // Some clients wrap the expression, as the other routes want it.
    const given = "expression" in rest ? rest.expression : Object.keys(rest).length ? rest : null;
    const expression = parseInput(expressionSchema.nullable(), given);
    const { survey, frame } = await resolve(c.var.context, { dataset }, [{ expression }]);
    const data: z.input<typeof countSchema>[] = [];
    for (const { code } of survey.dataset.waves) {
      const size = await audienceSize(survey, expression, { locations: [], waves: [code] }, frame.signal);
      if (!size.slices.length) continue;
      const locations = size.slices.map(({ location }) => location);
      const all = await audienceSize(survey, null, { locations, waves: [code] }, frame.signal);
      const part = size.universe !== undefined && all.universe ? (100 * size.universe) / all.universe : undefined;
      data.push({ wave_code: code, total: rounded(size.sample), percentage: rounded(part, 1) });
    }
    return c.json({ data });
  },
);
