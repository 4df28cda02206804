import type { MiddlewareHandler } from "hono";
import { z } from "zod";
import { settingsWith, soleSetting } from "../../../analysis/audiences/given.js";
import type { Frame } from "../../../analysis/figures/query.js";
import type { Survey } from "../../../engine/engine.js";
import type { Dataset } from "../../../survey/dataset.js";
import { UserError } from "../../../survey/errors.js";
import type { Expression } from "../../../survey/expression.js";
import { expressionSchema } from "../../../survey/expression-schema.js";
import { checkExpression } from "../../../survey/resolve-expression.js";
import { scopeOf } from "../../../survey/scope.js";
import { codeList } from "../../../tools/arguments.js";
import { shortText } from "../../../tools/audience-argument.js";
import type { Context } from "../../../tools/tool.js";
import { refusal } from "../../failures.js";
import type { AppEnv } from "../../services.js";

export const code = z.union([shortText, z.number()]).transform(String);

export const platformAudience = z
  .object({
    id: code.optional().describe("The caller's own label for it. With no expression, a stored audience's id."),
    name: z.string().nullish(),
    expression: expressionSchema.nullable().optional().describe("null is everyone."),
  })
  .refine(
    ({ id, expression }) => id !== undefined || expression !== undefined,
    "an audience needs an expression or an id",
  );

export const datasetField = {
  dataset: shortText.nullish().describe("Its code. Default: the one that has all that is named."),
};

export const frameFields = {
  ...datasetField,
  locations: codeList.nullish().describe("Codes or names. Default: every location."),
  waves: codeList.nullish().describe("Codes or names. Default: the last twelve months that asked each question."),
  base_audience: platformAudience.nullish(),
};

export type PlatformAudience = z.output<typeof platformAudience>;

interface Resolved {
  survey: Survey;
  frame: Frame;
  /** Of the audiences, in order. */
  expressions: (Expression | null)[];
}

/** These replies have no place for a note, so a location or wave that cannot be had is refused, not left out. */
export async function resolve(
  { view, signal }: Context,
  request: z.output<z.ZodObject<typeof frameFields>>,
  audiences: readonly PlatformAudience[],
  check?: (dataset: Dataset) => unknown,
): Promise<Resolved> {
  const all = [request.base_audience ?? { expression: null }, ...audiences];
  const [locations, waves] = [request.locations ?? [], request.waves ?? []];
  const stored = all.flatMap(({ id, expression }) => (expression === undefined ? { id } : []));
  const named = {
    dataset_codes: request.dataset ? [request.dataset] : [],
    location_codes: locations,
    wave_codes: waves,
  };
  const settings = await settingsWith(view, named, stored, ({ survey: { dataset } }) => {
    scopeOf(dataset, locations, waves);
    for (const { expression } of all) checkExpression(dataset, expression ?? null);
    check?.(dataset);
  });
  const { survey, scope, audiences: found } = soleSetting(settings);
  const [base, ...expressions] = all.map(({ id, expression }) =>
    expression === undefined ? found.find((audience) => audience.id === id)!.expression : expression,
  );
  return { survey, frame: { scope, base, signal }, expressions };
}

/** To a token with limits, what does not exist is forbidden too, so that the status gives nothing away. */
export const forbidUnknown: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  const { datasets, locations } = c.var.context.view.caller;
  if (!(datasets || locations) || !(c.error instanceof UserError) || c.error.failure !== "not_found") return;
  c.res = refusal(c, 403, `this token may not see that, or it does not exist: ${c.error.message}`);
};
