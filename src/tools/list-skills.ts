import { z } from "zod";
import { SKILLS } from "./skills/skills.js";
import { defineTool } from "./tool.js";

export const listSkills = defineTool({
  name: "list_skills",
  title: "List skills",
  description:
    "Lists short guides to working with these tools, each with a key and the kind of request that it is for. " +
    "Call it when an analysis begins, then read any that fit with get_skills.",
  input: z.object({}),
  output: z.object({ skills: z.array(z.object({ key: z.string(), description: z.string() })) }),
  readOnly: true,
  idempotent: true,
  run: async () => ({ skills: SKILLS.map(({ key, description }) => ({ key, description })) }),
});
