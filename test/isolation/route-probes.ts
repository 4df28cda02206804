import { MCP_PATHS } from "../../src/server/app.js";
import { platformScopeOf, type Subject } from "./subject.js";
import { chatsOf, crosstabsOf } from "./tool-probes.js";

export interface RouteProbe {
  /** What stands for the route's `:parameter`. */
  parameter?: string;
  query?: string;
  body?: object;
}

const column = ({ expression }: Subject) => ({ id: "column", name: "Column", expression });
const row = ({ question, answer }: Subject) => ({
  id: "row",
  name: "Row",
  expression: { question, datapoints: [answer] },
});
const crosstabs = (s: Subject): RouteProbe[] => crosstabsOf(s).map((body) => ({ body }));
const inDataset = ({ dataset }: Subject): RouteProbe[] => [{ query: dataset && `?dataset=${dataset}` }];

/** For each route that reads or writes data, requests about a subject. A new route needs an entry here or below. */
export const ROUTE_PROBES: Record<string, (subject: Subject) => RouteProbe[]> = {
  "POST /v2/query/stats": (s) => [
    { body: { question: s.question, audiences: [column(s)], ...platformScopeOf(s) } },
    { body: { question: s.question, datapoints: [s.answer], base_audience: column(s), ...platformScopeOf(s) } },
  ],
  "POST /v2/query/crosstab": (s) => [
    { body: { rows: [row(s), column(s)], columns: [column(s), row(s)], ...platformScopeOf(s) } },
  ],
  "POST /v2/query/intersection": (s) => [
    { body: { audiences: { row: row(s), column: column(s) }, ...platformScopeOf(s) } },
    { body: { audiences: { row: column(s), column: row(s) }, ...platformScopeOf(s) } },
  ],
  "POST /v2/query/audience_wave_counts": (s) => [{ body: { ...s.expression, dataset: s.dataset } }],
  "GET /v2/saved/audiences": inDataset,
  "POST /v2/saved/audiences": (s) => [{ body: { name: "Posted", expression: s.expression, dataset: s.dataset } }],
  "GET /v2/saved/audiences/:id": (s) => [{ parameter: s.audienceId }, { parameter: s.savedId }],
  "PATCH /v2/saved/audiences/:id": (s) => [{ parameter: s.savedId, body: { name: "Renamed" } }],
  "DELETE /v2/saved/audiences/:id": (s) => [{ parameter: s.savedId }],
  "POST /api/exports/crosstab.xlsx": (s) => crosstabs(s).slice(0, 1),
  "POST /api/exports/crosstab.csv": crosstabs,
  "GET /api/exports/insights/:file": (s) => ["csv", "xlsx"].map((type) => ({ parameter: `${s.insightId}.${type}` })),
  "POST /v1/spark-api/generic": (s) => chatsOf(s).map((body) => ({ body })),
  "GET /v1/spark-api/generic/insights/:id": (s) => [{ parameter: s.insightId }],
  "GET /api/starter-questions": inDataset,
  "GET /api/app/insights/:id/trend": (s) => [{ parameter: s.insightId }],
  "GET /api/app/overview": () => [{}],
  "GET /api/app/datasets/:code/questions": (s) => [{ parameter: s.dataset ?? "drinks" }],
  "GET /api/app/datasets/:code/audiences": (s) => [{ parameter: s.dataset ?? "drinks" }],
  "GET /api/app/insights/:id": (s) => [{ parameter: s.insightId }],
};

/** They reach the whole store, so any token with a limit is refused. */
export const ADMINISTRATORS_ONLY = [
  "GET /metrics",
  "POST /api/app/imports",
  "GET /api/app/tokens",
  "POST /api/app/tokens",
  "DELETE /api/app/tokens/:id",
];

/** They hold no data: each gives the same reply whatever is in the store. */
export const WITHOUT_DATA = [
  "GET /health",
  "GET /openapi.json",
  "GET /.well-known/*",
  ...["", ...MCP_PATHS].map((path) => `GET /.well-known/oauth-protected-resource${path}`),
  "GET /auth/sign-in",
  "GET /auth/callback",
  "GET /assets/*",
  "GET /sign-in",
  "POST /api/app/session",
  "DELETE /api/app/session",
  "GET /",
  "GET /chart-builder/insights-v2/:id",
  "GET /audiences",
  "GET /audiences/new",
  "GET /audiences/profile",
  "GET /crosstabs",
  "GET /data",
  "GET /data/import",
  "GET /connect",
];

/** Guards, which pass a request on to a route above. */
export const GUARDS = ["ALL /*", "ALL /v2/*", "ALL /api/app/session", "ALL /api/app/tokens/*"];
