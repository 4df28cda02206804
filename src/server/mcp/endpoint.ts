import {
  createMcpHandler,
  isLegacyRequest,
  ProtocolErrorCode,
  type Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import type { Handler } from "hono";
import type { Context, Tool } from "../../tools/tool.js";
import type { AppEnv, Services } from "../services.js";
import { completeRequest, completeResponse } from "./leniency.js";
import { createMcpServer } from "./mcp-server.js";

export interface Endpoint {
  path: string;
  tools: readonly Tool[];
  /** As forgiving about headers as GWI's endpoints are. */
  lenient: boolean;
}

/** The status that proxies log for a caller who hung up. */
const CALLER_LEFT = 499;

/** Stateless MCP on both protocol versions, always answered in plain JSON. */
export function mcpHandler(services: Services, { tools, lenient }: Endpoint): Handler<AppEnv> {
  const contexts = new WeakMap<Request, Context>();
  const serverFor = (request: Request): Server => createMcpServer(services, tools, contexts.get(request)!, !lenient);
  const current = createMcpHandler(({ requestInfo }) => serverFor(requestInfo!), {
    legacy: "reject",
    onerror: (err) => services.log.debug({ err }, "MCP request refused"),
  });

  return async (c) => {
    const request = c.req.raw;
    const parsedBody: unknown = await c.req.json().catch(() => undefined);
    if (parsedBody === undefined)
      return c.json(protocolError(ProtocolErrorCode.ParseError, "the body is not JSON"), 400);
    // MCP has dropped batches, and one would count as a single request against every limit.
    if (Array.isArray(parsedBody))
      return c.json(protocolError(ProtocolErrorCode.InvalidRequest, "send one message a request"), 400);
    contexts.set(request, c.var.context);
    if (lenient) completeRequest(request.headers, parsedBody);
    const response = (await isLegacyRequest(request, parsedBody))
      ? await serveLegacy(serverFor(request), request, parsedBody)
      : await current.fetch(request, { parsedBody });
    return lenient ? completeResponse(parsedBody, response) : response;
  };
}

/** The SDK's own fallback always answers with an event stream, which GWI's clients do not read. */
async function serveLegacy(server: Server, request: Request, parsedBody: unknown): Promise<Response> {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return new Promise<Response>((resolve, reject) => {
    // Closing is what aborts a tool that is still running. A server that has answered holds nothing to close.
    const leave = (): void =>
      void server.close().then(() => resolve(new Response(null, { status: CALLER_LEFT })), reject);
    if (request.signal.aborted) return leave();
    request.signal.addEventListener("abort", leave);
    transport.handleRequest(request, { parsedBody }).then(resolve, reject);
  });
}

function protocolError(code: ProtocolErrorCode, message: string): object {
  return { jsonrpc: "2.0", id: null, error: { code, message } };
}
