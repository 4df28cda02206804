import type { Expression } from "../../src/survey/expression.js";
import { pathWith } from "../api/paths.js";
import { callTool, type Output } from "../api/tools.js";

/** An audience as an address carries it: by its definition, so that a colleague's token can open it too. */
export interface Defined {
  name: string;
  expression: Expression;
}

export type Stored = Pick<Output<"save_audience">, "id" | "name" | "description" | "expression">;

export function definitionOf({ name, expression }: Pick<Stored, "name" | "expression">): Defined {
  return { name, expression: expression as Expression };
}

export function audiencePath(page: "new" | "profile", dataset: string, audience?: Defined): string {
  return pathWith(`/audiences/${page}`, { dataset, audience });
}

/** Reads a description, whole or not at all; a refusal names the nearest things that the survey has. */
export async function describedAudience(dataset: string, description: string): Promise<Stored> {
  const reply = await callTool("audience_generation", { audiences: [description], dataset_codes: [dataset] });
  if (reply.audiences[0]) return reply.audiences[0];
  throw new Error(Object.values(reply.failed_audiences ?? {}).join(" "));
}
