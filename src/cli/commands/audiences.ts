import type { Command } from "commander";
import { aligned, counted } from "../../survey/text.js";
import { printLines } from "../print-lines.js";
import { jsonOrText, type ScopeFlags, scopeFrom, withScopeFlags } from "../tool-flags.js";

interface Flags extends ScopeFlags {
  name?: string;
  save?: boolean;
  generated?: boolean;
  json?: boolean;
}

const MOST_LISTED = 10_000;

function print(reply: object, lines: readonly string[], { json }: Flags): void {
  if (json) console.log(JSON.stringify(reply, null, 2));
  else printLines(lines);
}

async function define(expression: unknown, flags: Flags): Promise<void> {
  const [{ runTool }, { defineAudience }] = await Promise.all([
    import("../run-tool.js"),
    import("../../tools/define-audience.js"),
  ]);
  const made = await runTool(defineAudience, { expression, name: flags.name, save: flags.save, ...scopeFrom(flags) });
  const size = `${counted(made.sample ?? 0, "respondent")}, with a universe of ${made.universe_size?.toLocaleString("en-US")}.`;
  print(made, [`${made.id}  ${made.name}`, made.description, size, made.note], flags);
}

async function list(flags: Flags): Promise<void> {
  const [{ runTool }, { listAudiences }] = await Promise.all([
    import("../run-tool.js"),
    import("../../tools/saved-audiences.js"),
  ]);
  const type = flags.generated ? "generated" : "saved";
  const reply = await runTool(listAudiences, { ...scopeFrom(flags), type, limit: MOST_LISTED });
  const lines = aligned(reply.audiences.map(({ id, datasets, name }) => [id, datasets[0]!, name]));
  print(reply, lines.length ? lines : [`There are no ${type} audiences.`], flags);
}

function changing(
  tool: "saveAudience" | "deleteAudience",
  done: string,
): (id: string, name?: unknown) => Promise<void> {
  return async (id, name) => {
    const [{ runTool }, tools] = await Promise.all([
      import("../run-tool.js"),
      import("../../tools/saved-audiences.js"),
    ]);
    const audience = await runTool(tools[tool], { id, name });
    printLines([`${done} “${audience.name}” (${audience.id}).`]);
  };
}

export function addAudiencesCommand(program: Command): void {
  const audiences = program.command("audiences").description("define, list, save, rename and delete audiences");
  audiences
    .command("list", { isDefault: true })
    .description("list the saved audiences")
    .option("--dataset <code>", "only those that work on this dataset")
    .option("--generated", "list the latest unsaved ones instead")
    .option("--json", "print JSON")
    .action(list);
  withScopeFlags(audiences.command("define"))
    .description("make an audience from an expression, and size it")
    .argument("<expression>", 'JSON, such as {"question": "gender", "datapoints": ["female"]}', jsonOrText)
    .option("--name <name>", "what to call it")
    .option("--save", "keep it for good")
    .option("--json", "print JSON")
    .action(define);
  audiences
    .command("save <id> [name]")
    .description("keep an audience for good")
    .action(changing("saveAudience", "Saved"));
  audiences.command("rename <id> <name>").description("rename an audience").action(changing("saveAudience", "Saved"));
  audiences.command("delete <id>").description("delete an audience").action(changing("deleteAudience", "Deleted"));
}
