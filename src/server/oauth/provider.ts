import { createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from "jose";
import type { Configuration } from "openid-client";
import type { Logger } from "pino";
import type { Caller } from "../../store/view.js";
import { UserError } from "../../survey/errors.js";
import { oncePer } from "../../survey/once-per.js";
import { checkScopes } from "./challenge.js";
import { callerFromClaims } from "./claims.js";
import { type CodeFlow, createCodeFlow } from "./code-flow.js";
import { discoverOnce, providerUnavailable } from "./discovery.js";
import type { OAuthSettings } from "./settings.js";

/** The operator's authorization server. */
export interface Provider {
  settings: OAuthSettings;
  codeFlow: CodeFlow;
  /** An access token's claims; undefined unless it is in date, and the provider signed it for this server. */
  verify(token: string): Promise<JWTPayload | undefined>;
  /** Whom verified claims stand for. Throws `forbidden` where they grant nothing. */
  callerOf(claims: JWTPayload): Caller;
  /** The same for a session's claims, which may be from before the settings changed. */
  signedIn(claims: JWTPayload): Caller | undefined;
}

const CLOCK_TOLERANCE_SECONDS = 30;
/** Keys are fetched again at this age, and for an unknown key id, though never more often than the cooldown. */
const KEY_CACHE = { cacheMaxAge: 600_000, cooldownDuration: 10_000 };
/** What the key set says of a token. Anything else that it throws is the provider's fault. */
const TOKEN_FAULTS = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];

export function createProvider(settings: OAuthSettings, mcpPaths: readonly string[], log: Logger): Provider {
  // With or without its last slash, an address is the same setting.
  const issuer = ["", "/"].map((end) => settings.issuer.replace(/\/?$/, end));
  const audience = ["", "/", ...mcpPaths].map((path) => settings.resource + path).concat(settings.audience ?? []);
  const configuration = discoverOnce(settings, log);
  const keysOf = oncePer((found: Configuration) =>
    createRemoteJWKSet(new URL(found.serverMetadata().jwks_uri ?? ""), KEY_CACHE),
  );

  // A key set yields public keys alone, so "none" and shared-secret algorithms never verify.
  const keyFor: JWTVerifyGetKey = async (header, token) => {
    const found = await configuration();
    try {
      return await keysOf(found)(header, token);
    } catch (error) {
      throw TOKEN_FAULTS.some((fault) => error instanceof fault) ? error : providerUnavailable(error, log);
    }
  };

  async function verify(token: string): Promise<JWTPayload | undefined> {
    const refused = (cause: string): undefined => void log.info({ cause }, "OAuth token refused");
    try {
      const { payload } = await jwtVerify(token, keyFor, {
        issuer,
        audience,
        requiredClaims: ["exp"],
        clockTolerance: CLOCK_TOLERANCE_SECONDS,
      });
      if (typeof payload.sub !== "string" || !payload.sub) return refused("it has no subject");
      return payload.cnf ? refused("it is bound to a key, and only bearer tokens are taken") : payload;
    } catch (error) {
      // The error itself holds the claims, which stay out of the log.
      if (error instanceof errors.JOSEError) return refused(error.message);
      throw error;
    }
  }

  function callerOf(claims: JWTPayload): Caller {
    checkScopes(claims, settings.scopes);
    return callerFromClaims(claims, settings.claims);
  }

  function signedIn(claims: JWTPayload): Caller | undefined {
    try {
      return settings.client && issuer.includes(claims.iss ?? "") ? callerOf(claims) : undefined;
    } catch (error) {
      if (error instanceof UserError) return undefined;
      throw error;
    }
  }

  return { settings, codeFlow: createCodeFlow(settings, configuration), verify, callerOf, signedIn };
}
