import { type Command, InvalidArgumentError } from "commander";
import { repeated } from "./options.js";

export interface ScopeFlags {
  dataset?: string;
  wave?: string[];
  location?: string[];
}

export function withScopeFlags(command: Command, waves = "the last twelve months"): Command {
  return command
    .option("--dataset <code>", "the dataset (default: the one that fits)")
    .option("--wave <name>", `a wave to use (default: ${waves})`, repeated)
    .option("--location <name>", "a location to use (default: all)", repeated);
}

/** The flags as a tool's arguments. */
export function scopeFrom({ dataset, wave, location }: ScopeFlags): Record<string, string[] | undefined> {
  return { dataset_codes: dataset ? [dataset] : undefined, wave_codes: wave, location_codes: location };
}

/** A JSON object, or else the text itself. */
export function jsonOrText(text: string): unknown {
  if (!text.trimStart().startsWith("{")) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError("It starts with { but is not valid JSON.");
  }
}
