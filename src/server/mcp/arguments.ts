import type { Tool } from "../../tools/tool.js";
import { invalidInput, parseInput } from "../input.js";
import { jsonSchemaOf } from "./tool-list.js";

type Arguments = Record<string, unknown>;

/** Words that many argument names share, and that say nothing of which is meant. */
const GENERIC = new Set(["id", "code", "name", "key", "k"]);

export function readArguments(tool: Pick<Tool, "input">, given: Arguments): unknown {
  refuseMisnamed(Object.keys(given), Object.keys(jsonSchemaOf(tool.input).properties ?? {}));
  const nulls = Object.values(given).includes(null);
  if (!nulls || tool.input.safeParse(given).success) return parseInput(tool.input, given);
  // Assistants in strict function calling send null for each argument that they leave out.
  return parseInput(tool.input, Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null)));
}

/** Ignoring `locations` for `location_codes` would give figures for the wrong people. Unrelated extras are harmless. */
function refuseMisnamed(given: readonly string[], known: readonly string[]): void {
  const absent = known.filter((name) => !given.includes(name));
  for (const name of given.filter((name) => !known.includes(name))) {
    const words = wordsOf(name);
    const meant = absent.find((candidate) => wordsOf(candidate).some((word) => words.includes(word)));
    if (meant) throw invalidInput(`unknown argument ${JSON.stringify(name.slice(0, 100))}; did you mean "${meant}"?`);
  }
}

function wordsOf(name: string): string[] {
  const words = name.split(/[_\W]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase().replace(/s$/, ""));
  return words.filter((word) => !GENERIC.has(word));
}
