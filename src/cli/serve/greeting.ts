import { LINK_MINUTES } from "../../server/web/sign-in.js";
import type { Dataset } from "../../survey/dataset.js";

export interface Start {
  url: string;
  datasets: readonly Dataset[];
  /** Made at this start. */
  newToken?: string;
  tokenInEnvironment: boolean;
  signInLink?: string;
}

/** What `serve` prints. A token is shown only as it is made, since only its hash is kept. */
export function greeting({ url, datasets, newToken, tokenInEnvironment, signInLink }: Start): string {
  const server = { type: "http", url: `${url}/mcp`, headers: { Authorization: `Bearer ${newToken ?? "YOUR_TOKEN"}` } };
  const known = tokenInEnvironment
    ? "the value of OVERINDEX_TOKEN"
    : "shown once, when it was made. For a new one: overindex token create NAME --admin";
  const onlyDemo = datasets.length > 0 && datasets.every((dataset) => dataset.synthetic);
  const hint = onlyDemo ? " (a synthetic demo; add your own with: overindex import FILE --dataset CODE)" : "";
  return [
    `overindex is serving at ${url}`,
    "",
    `Open:     ${signInLink ? `${signInLink}\n          This link signs you in once, within ${LINK_MINUTES} minutes.` : url}`,
    `Datasets: ${datasets.map(({ code }) => code).join(", ") || "none"}${hint}`,
    `Token:    ${newToken ? `${newToken}\n          Keep it: it administers this server, and is not shown again.` : known}`,
    "",
    "Paste this into your MCP client's settings:",
    "",
    JSON.stringify({ mcpServers: { overindex: server } }, null, 2),
    "",
    `A client written for GWI uses ${url}/v2beta/spark-api/mcp or ${url}/v1/spark-api/mcp.`,
  ].join("\n");
}
