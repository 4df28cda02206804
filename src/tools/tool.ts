import type { z } from "zod";
import type { Models } from "../language/models.js";
import type { View } from "../store/view.js";

/** What every operation is handed, whichever interface called it. */
export interface Context {
  view: View;
  models: Models;
  /** Where links start, with no slash at the end. */
  publicUrl: string;
  signal?: AbortSignal;
}

export interface Tool<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: Output;
  readOnly: boolean;
  idempotent: boolean;
  /** It deletes something, so a client should ask first. */
  destructive?: boolean;
  run(input: z.output<Input>, context: Context): Promise<z.input<Output>>;
  /** The reply as text, where that is not its JSON. */
  text?(output: z.input<Output>): string;
}

export function defineTool<Input extends z.ZodType, Output extends z.ZodType>(
  tool: Tool<Input, Output>,
): Tool<Input, Output> {
  return tool;
}
