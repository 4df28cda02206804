import { z } from "zod";
import { expressionSchema } from "../survey/expression-schema.js";
import { idOf } from "./arguments.js";

const MAX_NAME_LENGTH = 500;

export const shortText = z.string().trim().min(1).max(MAX_NAME_LENGTH);

export const audienceFields = {
  id: idOf("audience").optional().describe("From audience_generation, define_audience or search_audiences."),
  expression: expressionSchema.optional(),
  location: shortText.optional().describe("Everyone in this location: a code or a name."),
  wave: shortText.optional().describe("Everyone in this wave: a code or a name."),
  name: shortText.optional().describe("What to call it."),
};

/** Refuses an object unless it has exactly one of these fields. */
export function exactlyOneOf(...fields: string[]): z.core.$ZodCheck<Record<string, unknown>> {
  return z.refine(
    (given: Record<string, unknown>) => fields.filter((field) => given[field] !== undefined).length === 1,
    `each needs exactly one of ${fields.join(", ")}`,
  );
}

/** A bare string stands for the field that `fieldOf` names, and a null for a field left out. */
export function asFields(fieldOf: (text: string) => string): (given: unknown) => unknown {
  return (given) => {
    if (typeof given === "string") return { [fieldOf(given)]: given };
    if (typeof given !== "object" || given === null || Array.isArray(given)) return given;
    return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  };
}

/** Reads as a `GivenAudience`, which `settingsWith` resolves. */
export const audienceArgument = z
  .preprocess(
    asFields(() => "id"),
    z.strictObject(audienceFields).check(exactlyOneOf("id", "expression", "location", "wave")),
  )
  .describe("An audience: {id}, {expression, name?}, {location} or {wave}.");
