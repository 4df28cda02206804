import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as LegacyClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as LegacyStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as LegacyHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect, it } from "vitest";
import { ADMIN_TOKEN, V2_PATH } from "./support/http-client.js";
import { BIN, productAt } from "./support/product.js";
import { emptyPlace } from "./support/stores.js";
import { teaChain, teaImport } from "./support/tea-survey.js";

const identity = { name: "test", version: "1.0.0" };
const CLIENTS = [
  {
    name: "current",
    create: () => new Client(identity, { versionNegotiation: { mode: "auto" } }),
    Http: StreamableHTTPClientTransport,
    Stdio: StdioClientTransport,
    version: "2026-07-28",
  },
  { name: "legacy", create: () => new LegacyClient(identity), Http: LegacyHttp, Stdio: LegacyStdio },
];

it.for(CLIENTS)(
  "the $name client runs the chain over HTTP and stdio",
  async ({ create, Http, Stdio, version }, test) => {
    const product = productAt(await emptyPlace());
    await product.run(...teaImport());
    const { url } = await product.serve();
    const requestInit = { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } };
    const transports = [
      new Http(new URL(url + V2_PATH), { requestInit }),
      new Http(new URL(`${url}/mcp`), { requestInit }),
      new Stdio({ command: process.execPath, args: [BIN, "serve", "--stdio"], env: product.env, stderr: "ignore" }),
    ];
    const listed = [];
    for (const transport of transports) {
      const client = create();
      test.onTestFinished(() => client.close());
      await client.connect(transport);
      expect(client.getNegotiatedProtocolVersion?.()).toBe(version);
      // Once it has the list, a client checks each reply against its tool's output schema.
      listed.push((await client.listTools()).tools.map(({ name }) => name));
      const call = async (name, args) => (await client.callTool({ name, arguments: args })).structuredContent;
      expect((await teaChain(call)).tea).toBe(60);
      expect(await client.callTool({ name: "explore_insight", arguments: {} })).toMatchObject({
        isError: true,
        content: [{ text: "could not validate input: insight ID is required" }],
      });
    }
    expect(listed[0]).toHaveLength(10);
    expect(listed[1]).toEqual(expect.arrayContaining(listed[0]));
    expect(listed[2]).toEqual(listed[1]);
  },
);
