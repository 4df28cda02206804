import { pino } from "pino";
import { onTestFinished } from "vitest";
import { WORDS_ONLY } from "../../src/language/models.js";
import { createApp, MCP_PATHS } from "../../src/server/app.js";
import { DEFAULT_LIMITS, type Limits } from "../../src/server/limits.js";
import { listen } from "../../src/server/listen.js";
import type { Endpoint } from "../../src/server/mcp/endpoint.js";
import { createMetrics } from "../../src/server/metrics.js";
import { createProvider } from "../../src/server/oauth/provider.js";
import type { OAuthSettings } from "../../src/server/oauth/settings.js";
import type { Site } from "../../src/server/services.js";
import { ADMIN_TOKEN, clientOf } from "./http-client.js";
import { emptyPlace, storeAt } from "./stores.js";

export interface ServedOptions {
  site?: Partial<Site>;
  limits?: Partial<Limits>;
  endpoints?: Endpoint[];
  oauth?: OAuthSettings;
  port?: number;
}

/** The app over an empty store, listening in this process until the test ends. */
export async function served({ site, limits, endpoints, oauth, port = 0 }: ServedOptions = {}) {
  const store = await storeAt(await emptyPlace());
  const logged: string[] = [];
  const log = pino({ level: "debug" }, { write: (line) => logged.push(line) });
  const services = {
    store,
    log,
    models: WORDS_ONLY,
    metrics: createMetrics(store),
    limits: { ...DEFAULT_LIMITS, ...limits },
    site: { host: "127.0.0.1", adminToken: ADMIN_TOKEN, ...site },
    provider: oauth && createProvider(oauth, MCP_PATHS, log),
  };
  const app = createApp(services, endpoints);
  const { url, close } = await listen(app, "127.0.0.1", port);
  onTestFinished(close);
  return { app, store, logged, url, close, ...clientOf(url) };
}
