import type { ClaimRules } from "./claims.js";

export interface OAuthSettings {
  issuer: string;
  /** This server's public URL. A token's audience is checked against it, so it never comes from a request. */
  resource: string;
  /** Also accepted, for a provider that names this server in its own way. */
  audience?: string;
  /** Clients are told to ask for these, and a token must have them all. */
  scopes: readonly string[];
  claims: ClaimRules;
  /** The web app's registration with the provider. */
  client?: { id: string; secret?: string };
}
