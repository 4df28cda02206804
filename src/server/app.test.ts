import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { drinks } from "../../test/support/drinks.js";
import { ADMIN_TOKEN, V2_PATH } from "../../test/support/http-client.js";
import { held } from "../../test/support/probe-tool.js";
import { served } from "../../test/support/served.js";
import { commitSurvey } from "../../test/support/stores.js";
import { UserError } from "../survey/errors.js";
import { readBody } from "./input.js";

const readerToken = (store, name = "acme", limits = {}) => store.tokens.create({ name, role: "reader", ...limits });

describe("tokens", () => {
  it("are needed everywhere but /health", async () => {
    const { url, rpc, send } = await served();
    expect((await fetch(`${url}/health`)).status).toBe(200);
    for (const reply of [await rpc("tools/list", {}, { token: "wrong" }), await fetch(`${url}/metrics`)]) {
      expect(await reply.json()).toEqual({
        error: "unauthorized",
        message: "Invalid or missing bearer token",
        code: 401,
      });
      expect(reply.headers.get("www-authenticate")).toMatch(/^Bearer/);
    }
    expect((await send(undefined, { path: "/mcp" })).status).toBe(405);
  });

  it("carry their limits, work without `Bearer`, and stop working once revoked", async () => {
    const { store, call, rpc } = await served();
    for (const code of ["ours", "theirs"]) await commitSurvey(store, drinks({ code }));
    const token = await readerToken(store, "acme", { datasets: ["ours"] });
    expect((await call("list_datasets", {}, { headers: { authorization: token } })).datasets).toMatchObject([
      { code: "ours" },
    ]);
    await store.tokens.revoke("acme");
    expect((await rpc("tools/list", {}, { token })).status).toBe(401);
  });

  it.each([
    [undefined, 200],
    [ADMIN_TOKEN, 401],
  ])("from the first start give way to the one in the environment (%s)", async (adminToken, status) => {
    const { store, rpc } = await served({ site: { adminToken } });
    expect((await rpc("tools/list", {}, { token: await store.tokens.createFirst() })).status).toBe(status);
  });
});

describe("origins and hosts", () => {
  const proxied = { publicUrl: "https://surveys.example", allowedOrigins: ["https://app.example"] };
  it.each([
    [{}, "localhost:1", undefined, 200],
    [{}, "localhost:1", "http://localhost:1", 200],
    [{}, "localhost:1", "http://localhost:2", 403],
    [{}, "localhost:1", "null", 403],
    [{}, "other.example", "http://other.example", 403],
    [{}, "127.0.0.1.other.example", undefined, 403],
    [{ host: "0.0.0.0" }, "office.example", "http://office.example", 200],
    [{ host: "0.0.0.0" }, "office.example", "http://other.example", 403],
    [proxied, "surveys.example", "https://surveys.example", 200],
    [proxied, "localhost:1", "https://surveys.example", 200],
    [proxied, "surveys.example", "https://app.example", 200],
    [proxied, "surveys.example", "http://surveys.example", 403],
    [{ ...proxied, host: "0.0.0.0" }, "other.example", undefined, 403],
  ])("with %j, a request to %s from %s is %i", async (site, host, origin, status) => {
    const { app } = await served({ site });
    const headers = { authorization: ADMIN_TOKEN, ...(origin && { origin }) };
    expect((await app.request(`http://${host}/metrics`, { headers })).status).toBe(status);
  });

  it("lets an allowed page make its preflight without a token", async () => {
    const { app } = await served({ site: proxied });
    const reply = await app.request("/mcp", { method: "OPTIONS", headers: { origin: "https://app.example" } });
    expect([reply.status, reply.headers.get("access-control-allow-origin")]).toEqual([204, "https://app.example"]);
  });
});

describe("limits", () => {
  it("refuse a large body, also one of unstated length", async () => {
    const { rpc, url } = await served({ limits: { bodyBytes: 200 } });
    expect(await (await rpc("tools/list", { pad: "x".repeat(200) })).json()).toMatchObject({ code: 413 });
    const stream = (body) =>
      fetch(url + V2_PATH, {
        method: "POST",
        headers: { authorization: ADMIN_TOKEN },
        body: new Blob([body]).stream(),
        duplex: "half",
      });
    expect((await stream("x".repeat(201))).status).toBe(413);
    expect((await stream('{"jsonrpc":"2.0","id":1,"method":"ping"}')).status).toBe(200);
  });

  it("count each caller's rate, and start again each minute", async ({ onTestFinished }) => {
    const { store, rpc } = await served({ limits: { requestsPerMinute: { reader: 2, admin: 9 } } });
    const [token, other] = [await readerToken(store), await readerToken(store, "other")];
    onTestFinished(() => void vi.useRealTimers());
    vi.setSystemTime(1_000_000);
    const ask = async (token) => {
      const { status, headers } = await rpc("ping", {}, { token });
      return [
        status,
        ...["x-ratelimit-limit", "x-ratelimit-remaining", "x-ratelimit-reset", "retry-after"].map((name) =>
          headers.get(name),
        ),
      ];
    };
    await ask(token);
    expect(await ask(token)).toEqual([200, "2", "0", "1060", null]);
    expect(await ask(token)).toEqual([429, "2", "0", "1060", "60"]);
    expect(await ask(other)).toEqual([200, "2", "1", "1060", null]);
    vi.setSystemTime(1_060_000);
    expect(await ask(token)).toEqual([200, "2", "1", "1120", null]);
  });

  it("bound the queue, of which one caller gets half", async () => {
    const { endpoints, signals, release } = held();
    const { store, rpc, call, url } = await served({ endpoints, limits: { queueLength: 2 } });
    const [a, b] = [await readerToken(store, "a"), await readerToken(store, "b")];
    const calls = [call("probe", {}, { token: a }), call("probe", {}, { token: b })];
    await vi.waitFor(() => expect(signals).toHaveLength(2), 20_000);
    const replies = [await rpc("ping", {}, { token: a }), await rpc("ping"), await fetch(`${url}/health`)];
    expect(replies.map(({ status }) => status)).toEqual([429, 503, 200]);
    release(1);
    await Promise.all(calls);
    expect((await rpc("ping", {}, { token: a })).status).toBe(200);
  });
});

it("gives a route its context, and turns what it throws into a status", async () => {
  const { app, send, store } = await served({ limits: { seconds: 0.5 } });
  app.post("/route", async (c) => {
    const { act } = await readBody(c, z.object({ act: z.string() }));
    if (act === "refuse") throw new UserError("not yours", "forbidden");
    if (act === "fail") throw new Error("a secret");
    if (act === "hang") await new Promise(() => {});
    return c.json([c.var.context.view.caller.name, c.var.context.signal?.aborted]);
  });
  const post = async (body) => (await send(body, { path: "/route" })).json();
  expect(await post({ act: "answer" })).toEqual(["admin", false]);
  expect(await post({ act: "refuse" })).toEqual({ error: "forbidden", message: "not yours", code: 403 });
  expect(await post({})).toMatchObject({ message: "could not validate input: act is required", code: 400 });
  expect(await post("{")).toMatchObject({ message: expect.stringContaining("not valid JSON"), code: 400 });
  expect(await post({ act: "fail" })).toMatchObject({ message: expect.not.stringContaining("secret"), code: 500 });
  expect(await post({ act: "hang" })).toMatchObject({ code: 503 });
  await store.audit.settled();
  expect(await store.audit.read({ limit: 9 })).toContainEqual(
    expect.objectContaining({ caller: "admin", action: "POST /route", detail: '{"act":"refuse"}', outcome: "403" }),
  );
});

it("audits and counts tool calls, and writes no token anywhere", async () => {
  const { store, result, send, logged } = await served();
  const token = await readerToken(store);
  await result("search_audiences", { query: `tea ${token}` }, { token });
  await result("search_audiences", { query: ADMIN_TOKEN, limit: 0 });
  await send(undefined, { path: `/private-${token}?key=${ADMIN_TOKEN}`, token });
  await store.audit.settled();
  const entries = await store.audit.read({ limit: 9 });
  expect(entries[0]).toMatchObject({ caller: "acme", action: "search_audiences", detail: '{"query":"tea [token]"}' });
  const metrics = await (await send(undefined, { path: "/metrics" })).text();
  expect(metrics).toContain('overindex_tool_call_seconds_count{tool="search_audiences",outcome="invalid"} 1');
  expect(metrics).toContain(`overindex_http_request_seconds_count{method="POST",route="${V2_PATH}",status="200"} 2`);
  for (const secret of [token, ADMIN_TOKEN]) expect(JSON.stringify([entries, logged, metrics])).not.toContain(secret);
  expect((await send(undefined, { path: "/metrics", token })).status).toBe(403);
});

it("answers the requests under way before it closes", async () => {
  const { endpoints, signals, release } = held();
  const { call, close, url } = await served({ endpoints });
  const calling = call("probe");
  await vi.waitFor(() => expect(signals).toHaveLength(1), 20_000);
  const closing = close();
  await expect(fetch(`${url}/health`)).rejects.toThrow();
  release(7);
  expect(await calling).toEqual({ value: 7 });
  await closing;
});
