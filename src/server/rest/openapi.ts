import type { RouterRoute } from "hono/types";
import { z } from "zod";
import { slug } from "../../survey/text.js";
import { jsonSchemaOf } from "../mcp/tool-list.js";
import { VERSION } from "../version.js";
import type { Operation } from "./documented.js";

const JSON_TYPE = "application/json";
/** Hono's `:id`, perhaps with a pattern in braces. */
const PATH_PARAMETER = /:(\w+)(?:\{[^/]*\})?/g;

const refusalSchema = z.object({ error: z.string(), message: z.string(), code: z.int() });

/** As `jsonSchemaOf`, but for a body that need not be an object. */
function schemaOf(schema: z.ZodType): object {
  const { type, ...converted } = jsonSchemaOf(schema);
  return converted.properties
    ? { type, ...converted }
    : { ...converted, ...("items" in converted && { type: "array" }) };
}

function contentOf(types: readonly string[], schema?: z.ZodType): object {
  return Object.fromEntries(types.map((type) => [type, schema ? { schema: schemaOf(schema) } : {}]));
}

function parametersOf(path: string, query?: z.ZodObject): object[] {
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  return [
    ...[...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: { type: "string" },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
  ];
}

function describe({ method, path }: RouterRoute, operation: Operation): object {
  const { summary, description, body, query, reply, media = reply ? [JSON_TYPE] : [], status = 200, open } = operation;
  const content = typeof body === "string" ? contentOf([body]) : body && contentOf([JSON_TYPE], body);
  return {
    operationId: slug(`${method} ${path.replace(PATH_PARAMETER, "$1")}`),
    summary,
    description,
    parameters: parametersOf(path, query),
    requestBody: content && { required: true, content },
    responses: {
      [status]: { description: "Done.", content: contentOf(media, reply) },
      default: { $ref: "#/components/responses/Refusal" },
    },
    security: open && [],
  };
}

/** Every route that has `documented` among its handlers, described by the schemas that check its requests. */
export function openApiDocument(routes: readonly RouterRoute[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    if (!("operation" in route.handler)) continue;
    const path = route.path.replace(PATH_PARAMETER, "{$1}");
    paths[path] = {
      ...paths[path],
      [route.method.toLowerCase()]: describe(route, route.handler.operation as Operation),
    };
  }
  const refusal = {
    description: "A refusal, which names its cause. A 429 has Retry-After and the X-RateLimit headers.",
    content: contentOf([JSON_TYPE], refusalSchema),
  };
  return {
    openapi: "3.1.0",
    info: { title: "overindex", version: VERSION },
    security: [{ token: [] }],
    paths,
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } }, responses: { Refusal: refusal } },
  };
}
