import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { drinks } from "../../../test/support/drinks.js";
import { served } from "../../../test/support/served.js";
import { commitSurvey } from "../../../test/support/stores.js";

/** The web app's own routes are no public interface, and MCP describes itself. */
const REST = /^\/(api\/(?!app\/)|v[12]\/(?!spark-api\/mcp))/;

test("the OpenAPI document is valid, needs no token, and has every REST route", async () => {
  const { app, url } = await served();
  const document = await (await fetch(`${url}/openapi.json`)).json();
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  const routes = app.routes.filter(({ method, path }) => method !== "ALL" && REST.test(path));
  const lacking = routes.filter(
    ({ method, path }) => !document.paths[path.replace(/:(\w+)/g, "{$1}")]?.[method.toLowerCase()],
  );
  expect(lacking.map(({ path }) => path)).toEqual([]);
  expect(document.paths["/v2/query/stats"].post.requestBody.content["application/json"].schema.required).toEqual([
    "question",
  ]);
});

test("a tool gives the same reply over REST as over MCP, and its refusals have a status", async () => {
  const { store, send, call } = await served();
  await commitSurvey(store, drinks());
  const path = "/api/tools/crosstab";
  const headers = { accept: "application/json, text/event-stream" };
  const given = { rows: ["drink"], columns: [{ by: "location" }] };
  expect(await (await send(given, { path })).json()).toEqual(await call("crosstab", given, { path: "/mcp", headers }));
  expect((await send({ ...given, locations: ["France"] }, { path })).status).toBe(400);
  expect((await send({ rows: ["drnk"] }, { path })).status).toBe(404);
});
