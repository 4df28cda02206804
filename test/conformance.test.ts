import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { UserError } from "../src/survey/errors.js";
import { ALL_TOOLS } from "../src/tools/catalogue.js";
import { defineTool } from "../src/tools/tool.js";
import { ADMIN_TOKEN } from "./support/http-client.js";
import { served } from "./support/served.js";
import { scratchFolder } from "./support/stores.js";

/** The folder with the suite and its Node, set by `.ci/conformance`. */
const PROGRAMS = process.env.OVERINDEX_TEST_CONFORMANCE;

const CAPABILITIES = ["extensions", "resources", "tools"];
const ON_BOTH = [
  "dns-rebinding-protection",
  "tools-list",
  "resources-list",
  "tools-call-simple-text",
  "tools-call-error",
];
const SCENARIOS = {
  "2025-11-25": [...ON_BOTH, "server-initialize", "ping"],
  "2026-07-28": [...ON_BOTH, "server-stateless", "http-header-validation", "caching", "sep-2164-resource-not-found"],
};

/** Checks within those scenarios that need prompts, or a tool that logs or asks the client for something. */
const NOT_DECLARED = [
  "sep-2549-prompts-list-caching-hints",
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2575-http-server-no-independent-requests-on-stream",
  "sep-2575-server-no-log-without-loglevel",
];

/** The suite calls only tools with names of its own, so these two stand beside the real ones. */
const FIXTURES = Object.entries({
  test_simple_text: async () => ({ text: "This is a simple text response for testing." }),
  test_error_handling: () => Promise.reject(new UserError("This tool always fails.")),
}).map(([name, run]) => {
  const schemas = { input: z.object({}), output: z.object({ text: z.string() }) };
  return defineTool({ name, title: name, description: name, ...schemas, readOnly: true, idempotent: true, run });
});

/** The suite sends no token. This adds one, and passes everything else on as it is, Host and Origin included. */
async function withToken(url: string): Promise<string> {
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${ADMIN_TOKEN}` };
    const onward = request(`${url}/mcp`, { method: incoming.method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/mcp`;
}

/** Each scenario's checks. Those for undeclared features fail, so the suite's exit status says nothing. */
async function runSuite(url: string, version: string) {
  const results = scratchFolder();
  const options = ["--url", url, "--suite", "all", "--spec-version", version, "--output-dir", results];
  const suite = spawn(join(PROGRAMS!, "node"), [join(PROGRAMS!, "conformance"), "server", ...options], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  await once(suite, "close");
  return new Map(
    readdirSync(results).map((folder) => [
      folder.replace(/^server-|-\d{4}-\d\d-\d\dT.*$/g, ""),
      JSON.parse(readFileSync(join(results, folder, "checks.json"), "utf8")),
    ]),
  );
}

it("declares only the capabilities whose scenarios are run", async () => {
  const { rpc } = await served();
  const params = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const headers = { accept: "application/json, text/event-stream" };
  const { result } = await (await rpc("initialize", params, { path: "/mcp", headers })).json();
  expect(Object.keys(result.capabilities).sort()).toEqual(CAPABILITIES);
});

it.skipIf(!PROGRAMS).for(Object.keys(SCENARIOS))("passes the conformance suite's scenarios for %s", async (version) => {
  const { url } = await served({ endpoints: [{ path: "/mcp", tools: [...ALL_TOOLS, ...FIXTURES], lenient: false }] });
  const results = await runSuite(await withToken(url), version);
  for (const scenario of SCENARIOS[version]) {
    const checks = (results.get(scenario) ?? []).filter(({ id }) => !NOT_DECLARED.includes(id));
    const passed = checks.filter(({ status }) => status === "SUCCESS");
    console.log(`${version} ${scenario}: ${passed.length} checks passed`);
    expect(passed.length, scenario).toBeGreaterThan(1);
    expect(checks.filter(({ status }) => ["FAILURE", "WARNING"].includes(status))).toEqual([]);
  }
});
