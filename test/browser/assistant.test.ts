import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { EXTENSION_ID, RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/server";
import { build } from "vite";
import { expect, onTestFinished } from "vitest";
import { expectUsable, inBrowser, openPage } from "../support/browser.js";
import { ADMIN_TOKEN } from "../support/http-client.js";
import { productAt } from "../support/product.js";
import { emptyPlace } from "../support/stores.js";
import { teaChain, teaImport } from "../support/tea-survey.js";

async function hostScript(): Promise<string> {
  const input = fileURLToPath(new URL("assistant-host.js", import.meta.url));
  const rolldownOptions = { input, output: { format: "iife" } } as const;
  const built = await build({ configFile: false, logLevel: "error", build: { write: false, rolldownOptions } });
  return built.output[0].code;
}

inBrowser("a host with MCP Apps draws an insight's chart from /mcp", async () => {
  const product = productAt(await emptyPlace());
  await product.run(...teaImport());
  const { url, call, rpc } = await product.serve();
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
  const requestInit = { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
  onTestFinished(() => client.close());

  expect(client.getServerCapabilities()?.extensions).toHaveProperty([EXTENSION_ID]);
  expect(await (await rpc("tools/list")).text()).not.toContain("ui://");
  const tool = (await client.listTools()).tools.find(({ name }) => name === "generate_insights")!;
  const [view] = (await client.readResource({ uri: tool._meta.ui.resourceUri })).contents;
  expect(view.mimeType).toBe(RESOURCE_MIME_TYPE);
  const asked = { prompts: ["favourite drink"], enforced_audiences: [(await teaChain(call)).audience] };
  const result = await client.callTool({ name: tool.name, arguments: asked });

  const { page, problems } = await openPage(url);
  await page.exposeFunction("callTool", (params) => client.callTool(params));
  await page.addScriptTag({ content: await hostScript() });
  await page.evaluate(([html, reply]) => window.showView(html, reply), [view.text, result]);
  const frame = page.frames()[1]!;
  await frame.getByRole("img", { name: /Tea: Women 60\.0%/ }).waitFor();
  expect(await frame.getByRole("main").innerText()).toMatch(/Base: Women, n = 600.*Source: drinks/is);
  expect(await frame.evaluate("getComputedStyle(document.documentElement).colorScheme")).toBe("dark");
  await expectUsable(frame);
  expect(problems).toEqual([]);
});
