import { Hono } from "hono";
import { refusal } from "../failures.js";
import type { OAuthSettings } from "./settings.js";

export const METADATA_PATH = "/.well-known/oauth-protected-resource";

/** Protected resource metadata (RFC 9728), for the server as a whole and for each MCP endpoint. */
export function resourceMetadata(oauth: OAuthSettings | undefined, mcpPaths: readonly string[]): Hono {
  const routes = new Hono();
  if (oauth) {
    for (const path of ["", ...mcpPaths]) {
      routes.get(METADATA_PATH + path, (c) =>
        c.json({
          resource: oauth.resource + path,
          resource_name: "overindex",
          authorization_servers: [oauth.issuer],
          bearer_methods_supported: ["header"],
          scopes_supported: oauth.scopes.length ? oauth.scopes : undefined,
        }),
      );
    }
  }
  // A client that looks for metadata goes on to the next place after a 404, but not after a 401.
  return routes.get("/.well-known/*", (c) =>
    refusal(c, 404, oauth ? "there is nothing at this path" : "OAuth is not set up here; send a bearer token"),
  );
}
