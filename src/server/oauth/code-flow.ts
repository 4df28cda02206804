import * as openid from "openid-client";
import type { OAuthSettings } from "./settings.js";

/** What ties the provider's answer to the browser that asked. */
export interface Checks {
  expectedState: string;
  expectedNonce: string;
  pkceCodeVerifier: string;
}

/** OpenID Connect's authorization code flow, with this server as the client. */
export interface CodeFlow {
  begin(callback: string): Promise<{ page: URL; checks: Checks }>;
  /** The access token, for the address that the provider sent the browser back to. */
  finish(answer: URL, checks: Checks): Promise<string>;
}

export function createCodeFlow(
  { resource, audience, scopes }: OAuthSettings,
  configuration: () => Promise<openid.Configuration>,
): CodeFlow {
  // A provider with a name of its own for this server does not go by resource indicators, and may refuse one.
  const target: Record<string, string> = audience ? { audience } : { resource };
  return {
    async begin(callback) {
      const checks = {
        expectedState: openid.randomState(),
        expectedNonce: openid.randomNonce(),
        pkceCodeVerifier: openid.randomPKCECodeVerifier(),
      };
      const page = openid.buildAuthorizationUrl(await configuration(), {
        ...target,
        redirect_uri: callback,
        scope: [...new Set(["openid", ...scopes])].join(" "),
        state: checks.expectedState,
        nonce: checks.expectedNonce,
        code_challenge: await openid.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
        code_challenge_method: "S256",
      });
      return { page, checks };
    },
    async finish(answer, checks) {
      return (await openid.authorizationCodeGrant(await configuration(), answer, checks, target)).access_token;
    },
  };
}
