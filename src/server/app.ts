import { Hono } from "hono";
import { isUnlimitedAdmin } from "../store/access/visible-records.js";
import { lazy } from "../survey/once-per.js";
import { ALL_TOOLS, V1_TOOLS, V2_TOOLS } from "../tools/catalogue.js";
import { errorHandler, refusal } from "./failures.js";
import { authenticate } from "./guards/authenticate.js";
import { checkOrigin } from "./guards/origin.js";
import { limitBody, limitQueue, limitRate, limitTime } from "./guards/traffic.js";
import { type Endpoint, mcpHandler } from "./mcp/endpoint.js";
import { resourceMetadata } from "./oauth/metadata.js";
import { providerSignInRoutes } from "./oauth/sign-in.js";
import { auditRequests, observeRequests } from "./observe.js";
import { documented } from "./rest/documented.js";
import { exportRoutes } from "./rest/exports.js";
import { openApiDocument } from "./rest/openapi.js";
import { platformRoutes } from "./rest/platform/routes.js";
import { sparkRoutes } from "./rest/spark.js";
import { toolRoutes } from "./rest/tools.js";
import type { AppEnv, Services } from "./services.js";
import { importRoutes } from "./web/imports/routes.js";
import { pageRoutes } from "./web/pages.js";
import { readingRoutes } from "./web/reading.js";
import { signInRoutes } from "./web/sign-in.js";
import { tokenRoutes } from "./web/tokens.js";

const ENDPOINTS: readonly Endpoint[] = [
  { path: "/mcp", tools: ALL_TOOLS, lenient: false },
  { path: "/v2beta/spark-api/mcp", tools: V2_TOOLS, lenient: true },
  { path: "/v1/spark-api/mcp", tools: V1_TOOLS, lenient: true },
];

export const MCP_PATHS = ENDPOINTS.map(({ path }) => path);

/** Order matters: a guard covers the routes below it, so a new route is behind the token check unless put above it. */
export function createApp(services: Services, endpoints = ENDPOINTS): Hono<AppEnv> {
  const { store, metrics, limits, log, site } = services;
  const app = new Hono<AppEnv>();
  app.onError(errorHandler(log));
  app.notFound((c) => refusal(c, 404, "there is nothing at this path"));
  app.use(observeRequests(services));

  // Load balancers ask by address, so this is ahead of the Host check.
  app.get("/health", documented({ summary: "Whether it can answer", media: ["application/json"], open: true }), (c) =>
    store.ping().then(
      () => c.json({ status: "ok" }),
      () => refusal(c, 503, "the database does not answer"),
    ),
  );
  app.use(checkOrigin(site));
  const openApi = lazy(() => openApiDocument(app.routes));
  app.get("/openapi.json", documented({ summary: "This document", media: ["application/json"], open: true }), (c) =>
    c.json(openApi()),
  );
  for (const { path } of endpoints) {
    app.on(["GET", "PUT", "PATCH", "DELETE"], path, (c) => {
      c.header("Allow", "POST");
      return refusal(c, 405, "this MCP endpoint takes POST alone: it has no sessions and no event stream");
    });
  }
  app.route("/", pageRoutes(services));
  app.route("/", signInRoutes(services));
  app.route("/", providerSignInRoutes(services));
  app.route("/", resourceMetadata(services.provider?.settings, MCP_PATHS));

  app.use(authenticate(services, MCP_PATHS), limitRate(services), limitQueue(services));
  // MCP keeps its own time and audit, tool by tool.
  for (const endpoint of endpoints)
    app.post(endpoint.path, limitBody(limits.bodyBytes), mcpHandler(services, endpoint));
  app.get("/metrics", documented({ summary: "Prometheus metrics", media: ["text/plain"] }), async (c) => {
    if (!isUnlimitedAdmin(c.var.context.view.caller)) return refusal(c, 403, "metrics are for administrators");
    return c.text(await metrics.registry.metrics(), 200, { "Content-Type": metrics.registry.contentType });
  });

  app.use(auditRequests(services));
  // An upload has a size limit of its own, and takes as long as it takes.
  app.route("/", importRoutes(services));
  app.use(limitBody(limits.bodyBytes), limitTime(services));
  app.route("/", toolRoutes(ALL_TOOLS));
  app.route("/", platformRoutes);
  app.route("/", exportRoutes());
  app.route("/", sparkRoutes());
  app.route("/", readingRoutes(services));
  app.route("/", tokenRoutes(services));
  return app;
}
