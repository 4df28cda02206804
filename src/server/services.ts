import type { Logger } from "pino";
import type { Models } from "../language/models.js";
import type { Store } from "../store/store.js";
import type { Context } from "../tools/tool.js";
import type { Limits } from "./limits.js";
import type { Metrics } from "./metrics.js";
import type { Provider } from "./oauth/provider.js";

/** What lasts as long as the process. */
export interface Services {
  store: Store;
  models: Models;
  log: Logger;
  metrics: Metrics;
  limits: Limits;
  site: Site;
  /** Where OAuth is set up. */
  provider?: Provider;
}

/** How the server is reached, and by whom. */
export interface Site {
  /** The address that it listens on. */
  host: string;
  /** Its address behind a proxy, with no slash at the end. */
  publicUrl?: string;
  /** Other sites whose pages may call it. */
  allowedOrigins?: readonly string[];
  /** While this is set, the first start's generated token is not accepted. */
  adminToken?: string;
}

/** Routes behind the token check are a `Hono<AppEnv>`, and find their `Context` in `c.var.context`. */
export interface AppEnv {
  Variables: { context: Context };
}
