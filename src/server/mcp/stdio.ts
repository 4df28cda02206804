import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { OWNER } from "../../store/store.js";
import type { Tool } from "../../tools/tool.js";
import type { Services } from "../services.js";
import { createMcpServer } from "./mcp-server.js";

/** Takes no token: whoever can start the process can read the data folder. */
export function serveOnStdio(
  services: Services,
  tools: readonly Tool[],
  publicUrl: string,
): { close(): Promise<void> } {
  const context = { view: services.store.view(OWNER), models: services.models, publicUrl };
  return serveStdio(() => createMcpServer(services, tools, context, true), {
    transport: new StdioServerTransport(undefined, undefined, { maxBufferSize: services.limits.bodyBytes }),
    onerror: (err) => services.log.warn({ err }, "MCP message refused"),
  });
}
