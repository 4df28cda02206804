import { z } from "zod";
import { UserError } from "../survey/errors.js";
import { codeList } from "./arguments.js";
import { SKILLS, type Skill } from "./skills/skills.js";
import { defineTool, type Tool } from "./tool.js";

function skillOf(key: string): Skill {
  const skill = SKILLS.find((candidate) => candidate.key === key);
  if (!skill) throw new UserError(`unknown skill ${JSON.stringify(key)}`, "not_found");
  return skill;
}

/** A skill must teach only the tools that its endpoint serves. */
export function getSkills(served: "core tools" | "all tools"): Tool {
  const contentOf = ({ content, withAnalystTools }: Skill): string =>
    served === "all tools" ? `${content}\n\n${withAnalystTools}` : content;
  return defineTool({
    name: "get_skills",
    title: "Read skills",
    description:
      "Gives the guides with these keys, in Markdown. Ask only for those whose description fits the request.",
    input: z.object({ skill_keys: codeList.min(1).describe("Keys from list_skills.") }),
    output: z.object({ skills: z.array(z.object({ key: z.string(), content: z.string() })) }),
    readOnly: true,
    idempotent: true,
    run: async ({ skill_keys }) => ({
      skills: [...new Set(skill_keys)].map((key) => ({ key, content: contentOf(skillOf(key)) })),
    }),
  });
}
