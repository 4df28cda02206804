import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { COMMAND, environmentFor } from "../command.js";

const V1_ONLY = ["chat_gwi", "explore_insight_gwi", "search", "fetch"];

export interface Server {
  /** A tool's structured content, through MCP; it throws where the tool fails. Aborting hangs up. */
  call<Reply>(name: string, args: object, signal?: AbortSignal): Promise<Reply>;
  /** These two throw unless the request succeeds. */
  get(path: string): Promise<string>;
  post(path: string, body: object): Promise<string>;
  /** One of those at /metrics. */
  metric(name: string): Promise<number>;
  stop(): Promise<void>;
}

/** The built server in a process of its own. `fetch` would take a core's worth of time from it, so this uses `node:http`. */
export async function startServer(home: string, settings: NodeJS.ProcessEnv = {}): Promise<Server> {
  const token = randomUUID();
  const env = { ...environmentFor(home), OVERINDEX_TOKEN: token, OVERINDEX_LOG_LEVEL: "error", ...settings };
  const child = spawn(process.execPath, [COMMAND, "serve", "--port", "0"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [greeting] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = String(greeting).match(/http:\S+/)?.[0];
  if (!url) throw new Error("the server did not start");

  const agent = new Agent({ keepAlive: true });
  const headers = {
    authorization: token,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  };
  const send = async (path: string, body?: object, signal?: AbortSignal): Promise<string> => {
    const sent = request(url + path, { agent, method: body ? "POST" : "GET", headers, signal });
    const [response]: IncomingMessage[] = await once(sent.end(JSON.stringify(body)), "response");
    const reply = await text(response!);
    if (response!.statusCode !== 200) throw new Error(`${path}: ${response!.statusCode} ${reply}`);
    return reply;
  };
  return {
    get: send,
    post: send,
    async call(name, args, signal) {
      const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } };
      const reply = await send(V1_ONLY.includes(name) ? "/v1/spark-api/mcp" : "/mcp", message, signal);
      const content = JSON.parse(reply).result?.structuredContent;
      if (!content) throw new Error(`${name}: ${reply}`);
      return content;
    },
    async metric(name) {
      return Number((await send("/metrics")).match(new RegExp(`^${name} (.+)`, "m"))![1]);
    },
    async stop() {
      agent.destroy();
      child.kill();
      await exited;
    },
  };
}

/** The findings of some work on a server, which is stopped afterwards. */
export async function* onServer<Item>(
  home: string,
  work: (server: Server) => AsyncIterable<Item>,
  settings?: NodeJS.ProcessEnv,
): AsyncIterable<Item> {
  const server = await startServer(home, settings);
  try {
    yield* work(server);
  } finally {
    await server.stop();
  }
}
