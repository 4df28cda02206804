import { type Tool as ListedTool, ProtocolError, ProtocolErrorCode, type Server } from "@modelcontextprotocol/server";
import { builtFile } from "../web/built.js";

// The MCP Apps extension: a host that knows it shows this document beside the replies of the tools that name it.
const VIEW = {
  uri: "ui://overindex/insight-chart.html",
  name: "insight-chart",
  title: "Insight chart",
  description: "The chart behind each insight. It holds no data, and loads nothing from any host.",
  mimeType: "text/html;profile=mcp-app",
  _meta: { ui: { prefersBorder: true } },
};

const CHARTED_TOOLS = ["generate_insights", "explore_insight", "compare_audiences", "trend"];

export const CHART_CAPABILITIES = {
  resources: {},
  extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [VIEW.mimeType] } },
};

/** The flat key is the extension's earlier form, which some hosts still read. */
export function linkedToChart(tool: ListedTool): ListedTool {
  if (!CHARTED_TOOLS.includes(tool.name)) return tool;
  return { ...tool, _meta: { ui: { resourceUri: VIEW.uri }, "ui/resourceUri": VIEW.uri } };
}

async function viewDocument(): Promise<string> {
  const [script, style] = await Promise.all([builtFile("assistant/view.js"), builtFile("assistant/view.css")]);
  // These would end or confuse an inline script. In minified code they occur only in strings and patterns.
  const inline = script.replace(/<(?=!--|\/?script)/gi, "\\x3C");
  const head = `<meta charset="utf-8"><title>${VIEW.title}</title><style>${style}</style>`;
  return `<!doctype html><html lang="en"><head>${head}</head><body><div id="app"></div><script>${inline}</script></body></html>`;
}

export function serveChartView(server: Server): void {
  server.setRequestHandler("resources/list", () => ({ resources: [VIEW] }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/read", async ({ params }) => {
    const { uri, mimeType, _meta } = VIEW;
    if (params.uri === uri) return { contents: [{ uri, mimeType, _meta, text: await viewDocument() }] };
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `the only resource is ${uri}`, { uri: params.uri });
  });
}
