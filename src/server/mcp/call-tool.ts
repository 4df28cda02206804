import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Context, Tool } from "../../tools/tool.js";
import { withDeadline } from "../deadline.js";
import { explain } from "../failures.js";
import { audit } from "../observe.js";
import type { Services } from "../services.js";
import { readArguments } from "./arguments.js";

/** Never throws: a tool's failure is a result, which the assistant gets to read. */
export async function callTool(
  services: Services,
  tool: Tool,
  given: Record<string, unknown>,
  context: Context,
): Promise<CallToolResult> {
  const stopTimer = services.metrics.toolCalls.startTimer();
  const finish = (outcome: string): void => {
    stopTimer({ tool: tool.name, outcome });
    audit(services, { caller: context.view.caller.name, action: tool.name, detail: asText(given), outcome });
  };
  try {
    const input = readArguments(tool, given);
    const output = await withDeadline(services.limits.seconds, context.signal, (signal) =>
      tool.run(input, { ...context, signal }),
    );
    // Parsing drops undeclared fields, and stops a NaN from being served as a figure.
    const structuredContent = tool.output.parse(output);
    const text = tool.text?.(output) ?? JSON.stringify(structuredContent);
    finish("ok");
    return { content: [{ type: "text", text }], structuredContent };
  } catch (error) {
    const { message, status, outcome } = explain(error, services.log);
    finish(outcome);
    const failure: CallToolResult = { content: [{ type: "text", text: message }], isError: true };
    return status >= 500 ? { ...failure, _meta: { isInternalError: true } } : failure;
  }
}

function asText(given: object): string {
  try {
    return JSON.stringify(given);
  } catch {
    return "(nested too deeply to record)";
  }
}
