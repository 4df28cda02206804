import { Hono } from "hono";
import type { AppEnv } from "../../services.js";
import { crosstabRoutes } from "./crosstab.js";
import { forbidUnknown } from "./request.js";
import { savedAudienceRoutes } from "./saved-audiences.js";
import { statsRoutes } from "./stats.js";
import { waveCountRoutes } from "./wave-counts.js";

/** The routes that a client of GWI's Platform API calls. */
export const platformRoutes = new Hono<AppEnv>()
  .use("/v2/*", forbidUnknown)
  .route("/", statsRoutes)
  .route("/", crosstabRoutes)
  .route("/", waveCountRoutes)
  .route("/", savedAudienceRoutes);
