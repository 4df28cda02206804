import type { z } from "zod";
import { loadModels } from "../language/load-models.js";
import { parseInput } from "../server/input.js";
import { OWNER } from "../store/store.js";
import type { Context, Tool } from "../tools/tool.js";
import { publicUrl, storeOptions, withStore } from "./environment.js";

/** Runs an operation as the owner of the data folder. */
export function withContext<Result>(use: (context: Context) => Promise<Result>): Promise<Result> {
  const models = loadModels({ home: storeOptions().home });
  return withStore((store) => use({ view: store.view(OWNER), models, publicUrl: publicUrl() }));
}

/** Calls a tool as a server would, with its arguments and its reply checked. */
export function runTool<Output extends z.ZodType>(
  tool: Tool<z.ZodType, Output>,
  given: Record<string, unknown>,
): Promise<z.output<Output>> {
  const input = parseInput(tool.input, given);
  return withContext(async (context) => tool.output.parse(await tool.run(input, context)));
}
