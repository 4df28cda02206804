import { type Context as Exchange, Hono } from "hono";
import { z } from "zod";
import type { Tool } from "../../tools/tool.js";
import { readBody } from "../input.js";
import { readArguments } from "../mcp/arguments.js";
import type { AppEnv } from "../services.js";
import { documented } from "./documented.js";

const anyArguments = z.record(z.string(), z.unknown(), "the body must be a JSON object");

/** A request's body, read as a tool's arguments are over MCP: a misnamed field is refused, not ignored. */
export async function argumentsFor<Input extends z.ZodType>(c: Exchange, input: Input): Promise<z.output<Input>> {
  return readArguments({ input }, await readBody(c, anyArguments)) as z.output<Input>;
}

/** `POST /api/tools/{name}`: a tool's arguments in, and its structured output out. */
export function toolRoutes(tools: readonly Tool[]): Hono<AppEnv> {
  const routes = new Hono<AppEnv>();
  for (const tool of tools) {
    const { name, title: summary, description, input: body, output: reply } = tool;
    routes.post(`/api/tools/${name}`, documented({ summary, description, body, reply }), async (c) =>
      c.json(reply.parse(await tool.run(await argumentsFor(c, body), c.var.context))),
    );
  }
  return routes;
}
