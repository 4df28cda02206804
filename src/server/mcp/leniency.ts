import {
  CLIENT_CAPABILITIES_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS as LEGACY_VERSIONS,
  PROTOCOL_VERSION_META_KEY,
} from "@modelcontextprotocol/server";

const CURRENT_VERSION = "2026-07-28";
const VERSION_HEADER = "mcp-protocol-version";

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * GWI takes a bare JSON-RPC call, and the version in either the header or `_meta`. This fills in, in place, what such a
 * call leaves out. What a call contradicts is left for the protocol's own checks to refuse.
 */
export function completeRequest(headers: Headers, message: unknown): void {
  headers.set("content-type", "application/json");
  headers.set("accept", "application/json, text/event-stream");
  if (!isFields(message) || typeof message.method !== "string") return;
  const params = message.params ?? {};
  if (!isFields(params)) return;
  params.arguments ??= undefined;
  message.params = params;
  const { [PROTOCOL_VERSION_META_KEY]: claimed, ...meta } = isFields(params._meta) ? params._meta : {};
  const version = claimed ?? headers.get(VERSION_HEADER);
  const legacy = version === null || LEGACY_VERSIONS.some((known) => known === version);

  if (message.method === "initialize" || (legacy && message.method !== "server/discover")) {
    if (claimed !== undefined) params._meta = meta;
    if (message.method === "initialize") headers.delete(VERSION_HEADER);
    return;
  }
  if (legacy) headers.delete(VERSION_HEADER);
  const current = legacy ? CURRENT_VERSION : version;
  params._meta = { [CLIENT_CAPABILITIES_META_KEY]: {}, ...meta, [PROTOCOL_VERSION_META_KEY]: current };
  const routing = { [VERSION_HEADER]: current, "mcp-method": message.method, "mcp-name": params.name };
  for (const [name, value] of Object.entries(routing)) {
    if (!headers.has(name) && typeof value === "string" && /^[!-~]+$/.test(value)) headers.set(name, value);
  }
}

/** GWI's `server/discover` also names the version that `initialize` gives. */
export async function completeResponse(message: unknown, response: Response): Promise<Response> {
  if (!isFields(message) || message.method !== "server/discover" || response.status !== 200) return response;
  const reply = (await response.json()) as { result?: { supportedVersions: unknown[] } };
  reply.result?.supportedVersions.push(LEGACY_VERSIONS[0]);
  return Response.json(reply);
}
