import { Archive } from "../../src/formats/xlsx/archive.js";
import { MCP_PATHS } from "../../src/server/app.js";
import type { OAuthSettings } from "../../src/server/oauth/settings.js";
import { OWNER } from "../../src/store/store.js";
import { served } from "../support/served.js";
import { commitSurvey } from "../support/stores.js";
import type { SurveySpec } from "../support/survey-of.js";
import { ROUTE_PROBES, type RouteProbe, WITHOUT_DATA } from "./route-probes.js";
import type { Subject } from "./subject.js";
import { TOOL_PROBES } from "./tool-probes.js";

export interface Call {
  /** Which probe it is: the same on any server, whatever its ids. */
  label: string;
  method: string;
  path: string;
  body?: object;
}

const UUID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

export function routeCall(route: string, { parameter = "x", query = "", body }: RouteProbe = {}, label = route): Call {
  const [method, pattern] = route.split(" ");
  return { label, method, path: pattern.replace(/:\w+|\*/, encodeURIComponent(parameter)) + query, body };
}

/** A server with some surveys, and the means to ask it about a subject in every way there is. */
export async function serverWith(surveys: SurveySpec[], oauth?: OAuthSettings) {
  const server = await served({
    oauth,
    site: { publicUrl: "https://surveys.example" },
    limits: { requestsPerMinute: { reader: 1e6, admin: 1e6 } },
  });
  for (const survey of surveys) await commitSurvey(server.store, survey);
  const versions = (await server.store.view(OWNER).datasets()).map(({ version }) => version);

  const send = (token: string, { method, path, body }: Call): Promise<Response> => {
    const headers = {
      authorization: `Bearer ${token}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    };
    return fetch(server.url + path, { method, headers, body: JSON.stringify(body), redirect: "manual" });
  };
  const tools: [path: string, name: string][] = [];
  for (const path of MCP_PATHS) {
    const listed = await server.rpc(
      "tools/list",
      {},
      { path, headers: { accept: "application/json, text/event-stream" } },
    );
    for (const { name } of (await listed.json()).result.tools) tools.push([path, name]);
  }
  const routes = [...new Set(server.app.routes.map(({ method, path }) => `${method} ${path}`))];

  function callsAbout(subject: Subject): Call[] {
    const overMcp = tools.flatMap(([path, name]) =>
      TOOL_PROBES[name](subject).map((args, n) => {
        const body = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } };
        return { label: `${path} ${name} ${n}`, method: "POST", path, body };
      }),
    );
    const probesOf = (route: string): RouteProbe[] =>
      ROUTE_PROBES[route]?.(subject) ??
      TOOL_PROBES[route.replace("POST /api/tools/", "")]?.(subject).map((body) => ({ body })) ??
      (WITHOUT_DATA.includes(route) ? [{ parameter: subject.insightId }] : []);
    const overRest = routes.flatMap((route) =>
      probesOf(route).map((probe, n) => routeCall(route, probe, `${route} ${n}`)),
    );
    return [...overMcp, ...overRest];
  }

  /** A reply's status and text, without what two servers make up for themselves: ids, versions and times. */
  async function replyTo(token: string, call: Call): Promise<string> {
    const response = await send(token, call);
    const text = versions.reduce((rest, version) => rest.replaceAll(version, "VERSION"), await textOf(response));
    return `${response.status} ${text.replace(UUID, "ID").replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, "TIME")}`;
  }

  const clientFor = (token: string) => ({
    call: async (name: string, body: object) => {
      const response = await send(token, routeCall(`POST /api/tools/${name}`, { body }));
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    post: async (path: string, body: object) => (await send(token, routeCall(`POST ${path}`, { body }))).json(),
  });
  return { store: server.store, tools, routes, callsAbout, replyTo, clientFor };
}

async function textOf(response: Response): Promise<string> {
  if (!response.headers.get("content-type")?.includes("spreadsheet")) return response.text();
  const archive = await Archive.open(Buffer.from(await response.arrayBuffer()));
  const texts: string[] = [];
  const sheets = Array.from({ length: 9 }, (_, n) => `xl/worksheets/sheet${n + 1}.xml`);
  for (const part of ["xl/sharedStrings.xml", ...sheets])
    await archive.read(part, { text: (text) => texts.push(text) });
  return texts.join("|");
}
