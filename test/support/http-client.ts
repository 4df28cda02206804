export const ADMIN_TOKEN = "test-0123456789abcdef0123456789abcdef";
export const V2_PATH = "/v2beta/spark-api/mcp";

export interface Sending {
  path?: string;
  token?: string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** Calls a server as a hand-written client does: bare JSON-RPC, with no handshake. */
export function clientOf(url: string) {
  /** With no body, a GET. */
  const send = (body?: object | string, { path = V2_PATH, token = ADMIN_TOKEN, headers, signal }: Sending = {}) =>
    fetch(url + path, {
      method: body === undefined ? "GET" : "POST",
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", ...headers },
      body: typeof body === "object" ? JSON.stringify(body) : body,
      signal,
    });
  const rpc = (method: string, params?: object, sending?: Sending) =>
    send({ jsonrpc: "2.0", id: 1, method, params }, sending);
  const result = async (name: string, args: object = {}, sending?: Sending) => {
    const reply = await (await rpc("tools/call", { name, arguments: args }, sending)).json();
    if (!reply.result) throw new Error(JSON.stringify(reply));
    return reply.result;
  };
  /** A tool's structured content; it throws where the tool fails. */
  const call = async (name: string, args?: object, sending?: Sending) => {
    const { isError, content, structuredContent } = await result(name, args, sending);
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  };
  return { send, rpc, result, call };
}
