import { allowInsecureRequests, ClientSecretBasic, type Configuration, discovery, None } from "openid-client";
import type { Logger } from "pino";
import { UserError } from "../../survey/errors.js";
import type { OAuthSettings } from "./settings.js";

const TIMEOUT_SECONDS = 5;
/** Anyone can send a token, so a provider that is down is not asked again for each. */
const RETRY_MS = 5_000;

/** The provider's endpoints, fetched when first needed, so that the server starts while the provider is down. */
export function discoverOnce(settings: OAuthSettings, log: Logger): () => Promise<Configuration> {
  let found: Promise<Configuration> | undefined;
  let retryAt = Number.POSITIVE_INFINITY;
  return () => {
    if (found && Date.now() < retryAt) return found;
    retryAt = Number.POSITIVE_INFINITY;
    found = discover(settings).catch((error: unknown) => {
      retryAt = Date.now() + RETRY_MS;
      throw providerUnavailable(error, log);
    });
    return found;
  };
}

/** An OpenID provider's document, or else that of a plain OAuth server (RFC 8414). */
async function discover({ issuer, client }: OAuthSettings): Promise<Configuration> {
  const url = new URL(issuer);
  const options = { timeout: TIMEOUT_SECONDS, execute: url.protocol === "http:" ? [allowInsecureRequests] : [] };
  // Every provider must take a secret this way (RFC 6749, 2.3.1).
  const proof = client?.secret ? ClientSecretBasic(client.secret) : None();
  const fetchAs = (algorithm: "oidc" | "oauth2"): Promise<Configuration> =>
    discovery(url, client?.id ?? "overindex", undefined, proof, { ...options, algorithm });
  return fetchAs("oidc").catch((error: unknown) => fetchAs("oauth2").catch(() => Promise.reject(error)));
}

export function providerUnavailable(err: unknown, log: Logger): UserError {
  log.error({ err }, "the OAuth provider's metadata or keys could not be read; check OVERINDEX_OAUTH_ISSUER");
  return new UserError("the sign-in provider does not answer as expected; retry shortly", "unavailable");
}
