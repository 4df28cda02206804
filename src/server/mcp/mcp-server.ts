import { ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import { unknownName } from "../../survey/errors.js";
import type { Context, Tool } from "../../tools/tool.js";
import type { Services } from "../services.js";
import { VERSION } from "../version.js";
import { callTool } from "./call-tool.js";
import { CHART_CAPABILITIES, linkedToChart, serveChartView } from "./chart-view.js";
import { toolList } from "./tool-list.js";

const INSTRUCTIONS =
  "Answers questions from respondent-level surveys. Every figure is counted from respondents: quote it with its base " +
  "and sources, and where a tool says that something is not covered, say so instead of estimating.";

/** The tools change only with an upgrade. */
const CACHE_HINT = { ttlMs: 3_600_000, cacheScope: "private" } as const;

/** One caller's server, for one HTTP request or one stdio connection. */
export function createMcpServer(
  services: Services,
  tools: readonly Tool[],
  context: Context,
  withCharts: boolean,
): Server {
  const server = new Server(
    { name: "overindex", version: VERSION },
    {
      capabilities: { tools: {}, ...(withCharts && CHART_CAPABILITIES) },
      instructions: INSTRUCTIONS,
      cacheHints: { "tools/list": CACHE_HINT, "server/discover": CACHE_HINT },
    },
  );
  if (withCharts) serveChartView(server);
  server.setRequestHandler("tools/list", () => ({
    tools: withCharts ? toolList(tools).map(linkedToChart) : toolList(tools),
  }));
  server.setRequestHandler("tools/call", ({ params }, { mcpReq }) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (tool) return callTool(services, tool, params.arguments ?? {}, { ...context, signal: mcpReq.signal });
    const { message } = unknownName(
      "tool",
      params.name,
      tools.map(({ name }) => name),
    );
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
  });
  return server;
}
