import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { UserError } from "../survey/errors.js";
import type { AppEnv } from "./services.js";

export interface Listening {
  url: string;
  /** Stops accepting, lets requests under way finish, and cuts off what is left after a grace period. */
  close(): Promise<void>;
}

const GRACE_MS = 20_000;
/** Longer than a proxy keeps an idle connection, so that it never sends on one that is closing. */
const KEEP_ALIVE_MS = 125_000;

/** For a request to arrive whole, which a large upload on a slow line takes long to do. */
const ARRIVAL_MS = 1_800_000;

/** A crosstab's address holds its whole definition. */
const HEADER_BYTES = 256 << 10;

const CAUSES: Record<string, string> = {
  EADDRINUSE: "something else is using that port; stop it, or choose another with --port",
  EACCES: "that port needs privileges; choose another with --port",
  EADDRNOTAVAIL: "that is not an address of this machine; check --host",
  ENOTFOUND: "that host name is unknown; check --host",
};

export function localUrl(host: string, port: number): string {
  const reachable = ["0.0.0.0", "::"].includes(host) ? "127.0.0.1" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

export async function listen(app: Hono<AppEnv>, host: string, port: number): Promise<Listening> {
  const options = { maxHeaderSize: HEADER_BYTES, keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: ARRIVAL_MS };
  const server = createServer(options, getRequestListener(app.fetch));
  const underWay = new Set<ServerResponse>();
  // A browser opens connections ahead of need, and Node does not count one as idle before its first request.
  const hangUp = (): void => (underWay.size ? server.closeIdleConnections() : server.closeAllConnections());
  server.on("request", (_request, response) => {
    underWay.add(response);
    response.on("close", () => {
      underWay.delete(response);
      if (!server.listening) hangUp();
    });
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
    throw cause ? new UserError(`cannot listen on ${host}:${port}: ${cause}`) : error;
  }
  return {
    url: localUrl(host, (server.address() as AddressInfo).port),
    async close() {
      for (const response of underWay) if (!response.headersSent) response.setHeader("Connection", "close");
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      const closed = once(server.close(), "close");
      hangUp();
      await closed;
      clearTimeout(cutOff);
    },
  };
}
