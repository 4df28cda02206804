import type { Tool as ListedTool } from "@modelcontextprotocol/server";
import { z } from "zod";
import { oncePer } from "../../survey/once-per.js";
import type { Tool } from "../../tools/tool.js";

/** Built on first use, so that start-up does not pay for it. */
export const toolList = oncePer((tools: readonly Tool[]): ListedTool[] =>
  tools.map(({ name, title, description, input, output, readOnly, idempotent, destructive = false }) => ({
    name,
    title,
    description,
    inputSchema: jsonSchemaOf(input),
    outputSchema: jsonSchemaOf(output),
    annotations: {
      readOnlyHint: readOnly,
      idempotentHint: idempotent,
      destructiveHint: destructive,
      openWorldHint: false,
    },
  })),
);

/** With no `$ref`, which some clients drop, and no `$schema`, whose 2020 draft older validators refuse. */
export const jsonSchemaOf = oncePer((schema: z.ZodType): ListedTool["inputSchema"] => {
  const { $schema, $defs, ...converted } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  // What is left as a reference is a schema inside itself, or one with an id: open it once, and allow anything below.
  const inlined = (value: unknown, open: readonly string[]): unknown =>
    JSON.parse(JSON.stringify(value), (_key, node) => {
      if (typeof node?.$ref !== "string") return node;
      const { $ref, ...rest } = node;
      const target = open.includes($ref) ? undefined : $defs?.[$ref.replace("#/$defs/", "")];
      return { ...(inlined(target ?? {}, [...open, $ref]) as object), ...rest };
    });
  return { ...(inlined(converted, []) as object), type: "object" };
});
