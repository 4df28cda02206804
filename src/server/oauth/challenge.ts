import { UserError } from "../../survey/errors.js";
import { METADATA_PATH } from "./metadata.js";
import type { OAuthSettings } from "./settings.js";

export type BearerError = "invalid_token" | "insufficient_scope";

/** The one refusal that a client can mend by itself, by asking for more. */
export class InsufficientScope extends UserError {}

/** Providers name the claim `scope` or `scp`, and give it as text or as a list. */
export function checkScopes({ scope, scp }: Record<string, unknown>, required: readonly string[]): void {
  const granted = [scope ?? scp].flat().flatMap((item) => (typeof item === "string" ? item.split(" ") : []));
  const lacking = required.filter((name) => !granted.includes(name));
  if (lacking.length) throw new InsufficientScope(`this token lacks the scope ${lacking.join(" ")}`, "forbidden");
}

/** The `WWW-Authenticate` header, which tells a client where to get a token for the MCP endpoint at `path`. */
export function bearerChallenge(oauth: OAuthSettings | undefined, path: string, error?: BearerError): string {
  const parameters = {
    error,
    resource_metadata: oauth && oauth.resource + METADATA_PATH + path,
    scope: oauth?.scopes.join(" "),
  };
  const given = Object.entries(parameters).flatMap(([name, value]) => (value ? `${name}="${value}"` : []));
  return `Bearer ${given.join(", ")}`.trim();
}
