import { describe, expect, it, vi } from "vitest";
import { held, probing } from "../../../test/support/probe-tool.js";
import { served } from "../../../test/support/served.js";
import { UserError } from "../../survey/errors.js";

const VERSION = "io.modelcontextprotocol/protocolVersion";
const CURRENT = { "mcp-protocol-version": "2026-07-28" };
const echoing = () => served({ endpoints: probing(({ limit }) => limit) });

describe("a lenient endpoint", () => {
  it.each([
    ["nothing", undefined, {}, false],
    ["a form's content type", undefined, { "content-type": "application/x-www-form-urlencoded" }, false],
    ["the legacy version in the header", undefined, { "mcp-protocol-version": "2025-11-25" }, false],
    ["the legacy version in _meta", { [VERSION]: "2025-11-25" }, {}, false],
    ["the current version in the header", undefined, CURRENT, true],
    ["the current version in _meta", { [VERSION]: "2026-07-28" }, {}, true],
  ])("answers in plain JSON, given %s", async (_name, _meta, headers, current) => {
    const { rpc } = await echoing();
    const { result } = await (await rpc("tools/call", { name: "probe", arguments: null, _meta }, { headers })).json();
    expect(result.structuredContent).toEqual({ value: 10 });
    expect(result.content).toEqual([{ type: "text", text: '{"value":10}' }]);
    expect("resultType" in result).toBe(current);
  });

  it("names both versions, and negotiates `initialize` down", async () => {
    const { rpc } = await echoing();
    expect((await (await rpc("server/discover")).json()).result.supportedVersions).toEqual([
      "2026-07-28",
      "2025-11-25",
    ]);
    const params = { protocolVersion: "2026-07-28", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    const reply = await rpc("initialize", params, { headers: CURRENT });
    expect([(await reply.json()).result.protocolVersion, reply.headers.get("mcp-session-id")]).toEqual([
      "2025-11-25",
      null,
    ]);
  });

  it("still refuses what is contradictory or malformed", async () => {
    const { rpc, send } = await echoing();
    const codeOf = async (reply) => (await (await reply).json()).error.code;
    expect((await rpc("tools/list", {}, { headers: { ...CURRENT, "mcp-method": "tools/call" } })).status).toBe(400);
    expect((await rpc("tools/list", {}, { headers: { "mcp-protocol-version": "2099-01-01" } })).status).toBe(400);
    expect(await codeOf(send("{not json"))).toBe(-32700);
    expect(await codeOf(send("[]"))).toBe(-32600);
    expect(await codeOf(rpc("no/such"))).toBe(-32601);
    expect((await (await rpc("tools/call", { name: "prob" })).json()).error).toMatchObject({
      code: -32602,
      message: expect.stringContaining('nearest: "probe"'),
    });
    for (const body of [
      "",
      "null",
      "7",
      '{"method":7}',
      '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":[]}',
    ]) {
      expect((await send(body)).status, body).toBe(400);
    }
    expect((await send({ jsonrpc: "2.0", method: "notifications/initialized" })).status).toBe(202);
  });
});

it("the strict endpoint fills in nothing", async () => {
  const { rpc } = await echoing();
  const accept = "application/json, text/event-stream";
  expect((await rpc("tools/list", {}, { path: "/mcp" })).status).toBe(406);
  expect((await rpc("tools/list", {}, { path: "/mcp", headers: { accept, ...CURRENT } })).status).toBe(400);
  expect((await rpc("tools/list", {}, { path: "/mcp", headers: { accept } })).status).toBe(200);
});

describe("a tool call", () => {
  it.each([
    [{ limit: 21 }, "limit: Too big: expected number to be <=20"],
    [{ location_codes: ["UK", 7] }, "location_codes[1]: Invalid input: expected string, received number"],
    [{ locations: ["UK"] }, 'unknown argument "locations"; did you mean "location_codes"?'],
    [{ locationCodes: ["UK"] }, 'unknown argument "locationCodes"; did you mean "location_codes"?'],
  ])("refuses %j", async (args, problem) => {
    const { result } = await echoing();
    const content = [{ type: "text", text: `could not validate input: ${problem}` }];
    expect(await result("probe", args)).toEqual({ isError: true, content });
  });

  it("takes null for an absent argument, and ignores a client's own extras", async () => {
    const { call } = await echoing();
    expect(await call("probe", { limit: null, location_codes: null, toolCallId: "7" })).toEqual({ value: 10 });
  });

  it("survives arguments nested beyond the stack", async () => {
    const { send } = await echoing();
    const nested = `${"[".repeat(200_000)}${"]".repeat(200_000)}`;
    const reply = await send(
      `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"probe","arguments":{"limit":${nested}}}}`,
    );
    expect((await reply.json()).result.content[0].text).toMatch(/^could not validate input: limit/);
  });

  it("passes on a message that is meant for the user", async () => {
    const { result } = await served({
      endpoints: probing(() => Promise.reject(new UserError("no such wave", "not_found"))),
    });
    expect(await result("probe")).toEqual({ isError: true, content: [{ type: "text", text: "no such wave" }] });
  });

  it.each([
    ["an exception", () => Promise.reject(new Error("/srv/secret is unreadable")), "/srv/secret"],
    ["a figure that is not a number", () => Number.NaN, "NaN"],
  ])("keeps %s for the log", async (_name, run, detail) => {
    const { result, logged } = await served({ endpoints: probing(run) });
    const failure = await result("probe");
    expect(failure).toMatchObject({ isError: true, _meta: { isInternalError: true } });
    expect(JSON.stringify(failure)).not.toContain(detail);
    expect(logged.find((line) => line.includes(failure.content[0].text.slice(-8)))).toContain(detail);
  });

  it.each([[{}], [CURRENT]])("is aborted when its caller hangs up, with the headers %j", async (headers) => {
    const { endpoints, signals } = held();
    const { result } = await served({ endpoints });
    const caller = new AbortController();
    const calling = result("probe", {}, { headers, signal: caller.signal }).catch(() => "gone");
    await vi.waitFor(() => expect(signals[0]?.aborted).toBe(false), 20_000);
    caller.abort();
    await vi.waitFor(() => expect(signals[0].aborted).toBe(true), 20_000);
    expect(await calling).toBe("gone");
  });

  it("is stopped at the time limit", async () => {
    const { endpoints, signals } = held();
    const { result } = await served({ endpoints, limits: { seconds: 0.05 } });
    const failure = await result("probe");
    expect([failure.content[0].text, failure._meta]).toEqual([
      expect.stringMatching(/limit of 0.05 s/),
      { isInternalError: true },
    ]);
    expect(signals[0].aborted).toBe(true);
  });
});
