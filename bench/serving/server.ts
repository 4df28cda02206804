import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export interface Server {
  /** A tool's structured content; it throws where the tool fails. */
  call<Reply>(name: string, args: object): Promise<Reply>;
  get(path: string): Promise<string>;
  stop(): Promise<void>;
}

/** The built server in a process of its own. `fetch` would take a core's worth of time from it, so this uses `node:http`. */
export async function startServer(home: string, ...flags: string[]): Promise<Server> {
  const token = randomUUID();
  const env = { ...process.env, OVERINDEX_HOME: home, OVERINDEX_TOKEN: token, OVERINDEX_DATABASE_URL: "" };
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", ...flags], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [greeting] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = String(greeting).match(/http:\S+/)?.[0];
  if (!url) throw new Error("the server did not start");

  const agent = new Agent({ keepAlive: true });
  const send = async (path: string, body?: string): Promise<string> => {
    const options = { agent, method: body ? "POST" : "GET", headers: { authorization: token } };
    const [response] = await once(request(url + path, options).end(body), "response");
    return text(response as IncomingMessage);
  };
  return {
    get: send,
    async call(name, args) {
      const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } };
      const reply = await send("/v2beta/spark-api/mcp", JSON.stringify(message));
      const content = JSON.parse(reply).result?.structuredContent;
      if (!content) throw new Error(`${name}: ${reply}`);
      return content;
    },
    async stop() {
      agent.destroy();
      child.kill();
      await exited;
    },
  };
}
