import { SignJWT, UnsecuredJWT } from "jose";
import { afterEach, expect, it, vi } from "vitest";
import { V2_PATH } from "../../../test/support/http-client.js";
import { openIdProvider, SCOPE, signed, signingKey } from "../../../test/support/openid-provider.js";
import { served } from "../../../test/support/served.js";

const RESOURCE = "https://surveys.example";
const METADATA = `${RESOURCE}/.well-known/oauth-protected-resource`;
const [KEY, OTHER_KEY] = [signingKey(), signingKey()];

afterEach(() => vi.useRealTimers());

function after(seconds: number): void {
  vi.setSystemTime(Date.now() + seconds * 1000);
}

async function guarded() {
  const provider = await openIdProvider({ keys: [KEY] });
  const { issuer } = provider;
  const oauth = { issuer, resource: RESOURCE, audience: "api-7", scopes: [SCOPE], claims: { prefix: "overindex_" } };
  const server = await served({ oauth, site: { publicUrl: RESOURCE } });
  const now = Math.floor(Date.now() / 1000);
  const sound = { iss: issuer, aud: RESOURCE, sub: "ana", exp: now + 3600, scope: SCOPE, overindex_datasets: "*" };
  const sending = (token: string) => server.rpc("tools/list", {}, { token });
  const using = async (claims = {}, key = KEY) => sending(await signed({ ...sound, ...claims }, key));
  return { ...server, provider, now, sound, sending, using };
}

it("tells a client without a token where to get one, in the header and at the well-known paths", async () => {
  const { url, provider } = await guarded();
  for (const path of ["/mcp", V2_PATH, "/v1/spark-api/mcp", ""]) {
    const refused = await fetch(url + (path || "/api/tools/list_datasets"), { method: "POST" });
    expect(await refused.json()).toEqual({
      error: "unauthorized",
      message: "Invalid or missing bearer token",
      code: 401,
    });
    expect(refused.headers.get("www-authenticate")).toBe(
      `Bearer resource_metadata="${METADATA}${path}", scope="${SCOPE}"`,
    );
    expect(await (await fetch(METADATA.replace(RESOURCE, url) + path)).json()).toMatchObject({
      resource: RESOURCE + path,
      authorization_servers: [provider.issuer],
      scopes_supported: [SCOPE],
    });
  }
  expect(provider.requested).toEqual([]);
});

it("has no metadata and takes no JWT without a provider", async () => {
  const { url, rpc } = await served();
  expect((await fetch(METADATA.replace(RESOURCE, url))).status).toBe(404);
  expect((await rpc("tools/list", {}, { token: await signed({ overindex_datasets: "*" }, KEY) })).status).toBe(401);
});

it("takes only a token that the provider signed, for this server, and that is in date", async () => {
  const { using, sending, rpc, sound, now } = await guarded();
  for (const aud of [RESOURCE, `${RESOURCE}/`, `${RESOURCE}/mcp`, ["elsewhere", "api-7"]]) {
    expect((await using({ aud })).status).toBe(200);
  }
  expect((await rpc("tools/list")).status).toBe(200);

  const withSecret = new SignJWT(sound).setProtectedHeader({ alg: "HS256", kid: KEY.kid });
  const refused = {
    "another issuer": using({ iss: "https://id.example" }),
    "another audience": using({ aud: `${RESOURCE}.example` }),
    "another service on this host": using({ aud: `${RESOURCE}/wiki` }),
    "no audience": using({ aud: undefined }),
    expired: using({ exp: now - 31 }),
    "no expiry": using({ exp: undefined }),
    "not yet valid": using({ nbf: now + 600 }),
    "no subject": using({ sub: "" }),
    "bound to a key": using({ cnf: { jkt: "abc" } }),
    "an unknown key": using({}, OTHER_KEY),
    "another key under a known id": using({}, { ...OTHER_KEY, kid: KEY.kid }),
    unsigned: sending(new UnsecuredJWT(sound).encode()),
    "the public key as a secret": sending(await withSecret.sign(Buffer.from(KEY.n))),
    malformed: sending("a.b.c"),
  };
  for (const [what, reply] of Object.entries(refused)) {
    const { status, headers } = await reply;
    expect([status, headers.get("www-authenticate")], what).toEqual([401, expect.stringContaining("invalid_token")]);
  }
});

it("names a scope that is lacking, and asks for no new sign-in where the claims grant nothing", async () => {
  const { using } = await guarded();
  const narrow = await using({ scope: "openid surveys-other" });
  expect(narrow.status).toBe(403);
  expect(narrow.headers.get("www-authenticate")).toMatch(/^Bearer error="insufficient_scope", .* scope="surveys"$/);
  expect((await using({ scope: undefined, scp: ["email", SCOPE] })).status).toBe(200);
  const ungranted = await using({ overindex_datasets: undefined });
  expect([ungranted.status, ungranted.headers.get("www-authenticate")]).toEqual([403, null]);
});

it("follows the provider's keys as they rotate, without asking it at every request", async () => {
  const { using, provider } = await guarded();
  for (const key of [KEY, KEY, OTHER_KEY, OTHER_KEY]) await using({}, key);
  expect(provider.requested).toEqual(["/.well-known/openid-configuration", "/jwks"]);

  provider.start([OTHER_KEY, KEY]);
  after(11);
  expect([(await using({}, OTHER_KEY)).status, (await using()).status]).toEqual([200, 200]);
  provider.start([OTHER_KEY]);
  after(601);
  expect([(await using({}, OTHER_KEY)).status, (await using()).status]).toEqual([200, 401]);
});

it("answers 503 while the provider is down, serves its own tokens meanwhile, and recovers", async () => {
  const { using, rpc, provider } = await guarded();
  provider.fail();
  expect((await using()).status).toBe(503);
  const asked = provider.requested.length;
  expect([(await using()).status, (await rpc("tools/list")).status]).toEqual([503, 200]);
  expect(provider.requested).toHaveLength(asked);

  provider.start();
  after(6);
  expect((await using()).status).toBe(200);
  provider.fail();
  expect((await using()).status).toBe(200);
  after(601);
  expect((await using()).status).toBe(503);
});
