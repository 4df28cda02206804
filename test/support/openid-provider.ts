import { generateKeyPairSync, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { SignJWT } from "jose";
import Provider from "oidc-provider";
import { onTestFinished, vi } from "vitest";

export const SCOPE = "surveys";

export function signingKey() {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  return { ...privateKey.export({ format: "jwk" }), kid: randomUUID() };
}

export function signed(claims: object, key): Promise<string> {
  return new SignJWT({ ...claims }).setProtectedHeader({ alg: "RS256", kid: key.kid }).sign(key);
}

/** A server's public URL must be known before it listens. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A real OpenID provider on loopback, until the test ends. `people` has the claims of each account's access tokens. */
export async function openIdProvider({ people = {}, clients = [], keys = [signingKey()] } = {}) {
  const requested: string[] = [];
  let handle: RequestListener | undefined;
  const server = createServer((request, response) => {
    requested.push(request.url!);
    return handle ? handle(request, response) : response.writeHead(502).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;

  const start = (jwks = keys): void => {
    // It warns that its in-memory storage and stock pages are for trials only.
    const quiet = vi.spyOn(console, "warn").mockReturnValue();
    handle = new Provider(issuer, {
      clients,
      jwks: { keys: jwks },
      scopes: ["openid", "offline_access", SCOPE],
      cookies: { keys: [randomUUID()] },
      ttl: { AccessToken: 600, Grant: 3600, IdToken: 600, Interaction: 600, RefreshToken: 3600, Session: 3600 },
      findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
      extraTokenClaims: (_context, { accountId }) => people[accountId],
      issueRefreshToken: (_context, client) => client.grantTypeAllowed("refresh_token"),
      features: {
        registration: { enabled: true },
        resourceIndicators: {
          getResourceServerInfo: (_context, audience) => ({ audience, scope: SCOPE, accessTokenFormat: "jwt" }),
        },
      },
    }).callback();
    quiet.mockRestore();
  };
  start();
  const fail = (): void => {
    handle = undefined;
  };
  return { issuer, key: keys[0], requested, start, fail };
}

/** Does what a person does at the provider's pages, and returns the address that it sends them back to. */
export async function consentAs(login: string, authorizationUrl: URL | string): Promise<URL> {
  const cookies = new Map<string, string>();
  let url = new URL(authorizationUrl);
  const { origin } = url;
  let body: URLSearchParams | undefined;
  while (url.origin === origin) {
    const headers = { cookie: [...cookies.values()].join("; ") };
    const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0]!, cookie.split(";")[0]!);
    const [location, page] = [response.headers.get("location"), await response.text()];
    const prompt = page.match(/name="prompt" value="(\w+)"/)?.[1];
    if (!location && !prompt) throw new Error(`the provider refused: ${page}`);
    body = prompt ? new URLSearchParams({ prompt, login, password: "any" }) : undefined;
    if (location) url = new URL(location, url);
  }
  return url;
}
