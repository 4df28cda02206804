import type { Context as Exchange } from "hono";
import { z } from "zod";
import { UserError } from "../survey/errors.js";

const MOST_ISSUES = 5;

/** Only asked where the schema has no message of its own. */
const namingTheField: z.core.$ZodErrorMap = (issue) => {
  const field = z.core.toDotPath(issue.path ?? []);
  if (!field) return undefined;
  if (issue.input === undefined) return `${field} is required`;
  const standard = z.config().localeError?.(issue);
  return `${field}: ${typeof standard === "string" ? standard : standard?.message}`;
};

export function invalidInput(problem: string): UserError {
  return new UserError(`could not validate input: ${problem}`);
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input, { error: namingTheField });
  if (parsed.success) return parsed.data;
  // A field's first issue is its cause: an empty id is "required", and only then "not a UUID".
  const byField = new Map<string, string>();
  for (const { path, message } of parsed.error.issues) if (!byField.has(`${path}`)) byField.set(`${path}`, message);
  throw invalidInput([...new Set(byField.values())].slice(0, MOST_ISSUES).join("; "));
}

/** A request's JSON body, checked against a schema. */
export async function readBody<Schema extends z.ZodType>(c: Exchange, schema: Schema): Promise<z.output<Schema>> {
  const body = await c.req.json().catch((error: unknown) => {
    throw error instanceof SyntaxError ? invalidInput("the body is not valid JSON") : error;
  });
  return parseInput(schema, body);
}
