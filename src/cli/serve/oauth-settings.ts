import { isLoopback } from "../../server/guards/origin.js";
import type { OAuthSettings } from "../../server/oauth/settings.js";
import { UserError } from "../../survey/errors.js";
import { setting } from "../environment.js";
import { webAddress } from "./settings.js";

/** Undefined where no provider is named. */
export function oauthSettings(publicUrl: string | undefined): OAuthSettings | undefined {
  const issuer = setting("OVERINDEX_OAUTH_ISSUER");
  if (!issuer) {
    const stray = Object.keys(process.env).find((name) => name.startsWith("OVERINDEX_OAUTH_") && setting(name));
    if (stray) throw new UserError(`${stray} needs OVERINDEX_OAUTH_ISSUER, the address of your provider`);
    return undefined;
  }
  if (!publicUrl) throw new UserError("OAuth needs OVERINDEX_PUBLIC_URL, the address that tokens are issued for");
  checkEncrypted("OVERINDEX_OAUTH_ISSUER", issuer);
  checkEncrypted("OVERINDEX_PUBLIC_URL", publicUrl);

  const audience = setting("OVERINDEX_OAUTH_AUDIENCE");
  const id = setting("OVERINDEX_OAUTH_CLIENT_ID");
  if (id && [audience, publicUrl].includes(id)) {
    const harm = "or ID tokens would pass for access tokens; register the web app apart from the API";
    throw new UserError(`OVERINDEX_OAUTH_CLIENT_ID must differ from the audience, ${harm}`);
  }
  return {
    issuer,
    resource: publicUrl,
    audience,
    scopes: listSetting("OVERINDEX_OAUTH_SCOPE") ?? [],
    claims: {
      prefix: setting("OVERINDEX_OAUTH_CLAIM_PREFIX") ?? "overindex_",
      defaultDatasets: listSetting("OVERINDEX_OAUTH_DEFAULT_DATASETS"),
    },
    client: id ? { id, secret: setting("OVERINDEX_OAUTH_CLIENT_SECRET") } : undefined,
  };
}

function listSetting(name: string): string[] | undefined {
  return setting(name)?.match(/[^\s,"]+/g) ?? undefined;
}

function checkEncrypted(name: string, address: string): void {
  const { protocol, hostname } = webAddress(name, address);
  if (protocol !== "https:" && !isLoopback(hostname)) {
    throw new UserError(`with OAuth, ${name} must start with https://, unless it is on this machine`);
  }
}
