import { expect, it } from "vitest";
import { z } from "zod";
import { ALL_TOOLS, V1_TOOLS } from "../../tools/catalogue.js";
import { jsonSchemaOf, toolList } from "./tool-list.js";

it("lists every tool with no reference in its schemas", () => {
  const listed = toolList([...ALL_TOOLS, ...V1_TOOLS]);
  expect(JSON.stringify(listed)).not.toMatch(/"\$(ref|defs|schema)"/);
  expect(listed.every(({ inputSchema }) => inputSchema.properties)).toBe(true);
});

it("opens a recursive schema once", () => {
  const node = z.object({ name: z.string(), children: z.array(z.lazy(() => node)) });
  expect(jsonSchemaOf(z.object({ tree: node })).properties).toEqual({
    tree: {
      type: "object",
      properties: { name: { type: "string" }, children: { type: "array", items: {} } },
      required: ["name", "children"],
    },
  });
});
