import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Context as Exchange, Hono } from "hono";
import { compress } from "hono/compress";
import { html } from "hono/html";
import { secureHeaders } from "hono/secure-headers";
import { refusal } from "../failures.js";
import { senderOf } from "../guards/authenticate.js";
import type { Services } from "../services.js";
import { builtFile, DIST } from "./built.js";

/** The paths that the app's router knows. */
const PAGES = [
  "/",
  "/chart-builder/insights-v2/:id",
  "/audiences",
  "/audiences/new",
  "/audiences/profile",
  "/crosstabs",
  "/data",
  "/data/import",
  "/connect",
];

const [SELF, NONE] = [["'self'"], ["'none'"]];
const protect = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    connectSrc: SELF,
    // A chart becomes a PNG by way of an image of its own making.
    imgSrc: [...SELF, "blob:"],
    baseUri: SELF,
    formAction: SELF,
    frameAncestors: NONE,
  },
  xFrameOptions: "DENY",
  // Under the default, no-referrer, a browser may send its own requests with the Origin "null".
  referrerPolicy: "same-origin",
  // That binds a whole domain to TLS, which is for the proxy's owner to decide.
  strictTransportSecurity: false,
});

/** The app's code is open to all; its pages lead through sign-in and back. */
export function pageRoutes(services: Services): Hono {
  const { publicUrl } = services.site;
  // A proxy may serve all this under a path.
  const root = publicUrl ? new URL(`${publicUrl}/`).pathname : "/";
  const provider = services.provider?.settings.client ? '<meta name="provider" content="openid" />' : "";
  const shell = async (c: Exchange): Promise<Response> => {
    const base = String(await html`<base href="${root}" />`) + provider;
    const page = (await builtFile("web/index.html")).replace('<base href="/" />', () => base);
    return c.html(page, 200, { "Cache-Control": "no-store" });
  };
  const routes = new Hono();
  routes.get("/assets/*", protect, compress(), async (c) => {
    const file = await serveStatic({ root: join(DIST, "web") })(c, async () => {});
    if (!file) return refusal(c, 404, "there is no such file; reload the page");
    // A file's name holds a hash of its content.
    file.headers.set("Cache-Control", "public, max-age=31536000, immutable");
    return file;
  });
  routes.get("/sign-in", protect, shell);
  routes.on("GET", PAGES, protect, async (c) => {
    if (await senderOf(c, services)) return shell(c);
    const { pathname, search } = new URL(c.req.url);
    return c.redirect(`${root}sign-in?${new URLSearchParams({ next: pathname + search })}`);
  });
  return routes;
}
