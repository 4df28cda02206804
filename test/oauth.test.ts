import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { UnauthorizedError as LegacyUnauthorized } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client as LegacyClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as LegacyHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { decodeJwt } from "jose";
import { expect, it, onTestFinished } from "vitest";
import { V2_PATH } from "./support/http-client.js";
import { consentAs, freePort, openIdProvider, SCOPE } from "./support/openid-provider.js";
import { productAt } from "./support/product.js";
import { emptyPlace } from "./support/stores.js";
import { teaChain, teaImport } from "./support/tea-survey.js";

const identity = { name: "test", version: "1.0.0" };
const CURRENT = {
  create: () => new Client(identity, { versionNegotiation: { mode: "auto" } }),
  Http: StreamableHTTPClientTransport,
  Unauthorized: UnauthorizedError,
  answerIn: (back: URL) => back.searchParams,
};
const LEGACY = {
  create: () => new LegacyClient(identity),
  Http: LegacyHttp,
  Unauthorized: LegacyUnauthorized,
  answerIn: (back: URL) => back.searchParams.get("code"),
};

/** An assistant that is told nothing but the server's address: it finds the provider, registers and signs in. */
async function assistantOf(person: string, address: string, { create, Http, Unauthorized, answerIn }) {
  const kept = {};
  const redirectUrl = "https://assistant.example/callback";
  const authProvider = {
    redirectUrl,
    clientMetadata: {
      redirect_uris: [redirectUrl],
      grant_types: ["authorization_code", "refresh_token"],
      token_endpoint_auth_method: "none",
    },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => Object.assign(kept, { client }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => Object.assign(kept, { verifier }),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => Object.assign(kept, { discovery }),
    redirectToAuthorization: (page) => Object.assign(kept, { page }),
  };
  const first = new Http(new URL(address), { authProvider });
  await expect(create().connect(first)).rejects.toThrow(Unauthorized);
  await first.finishAuth(answerIn(await consentAs(person, kept.page)));

  const client = create();
  onTestFinished(() => client.close());
  await client.connect(new Http(new URL(address), { authProvider }));
  const call = async (name, args = {}) => (await client.callTool({ name, arguments: args })).structuredContent;
  return { call, kept };
}

it("the official clients sign in at a real provider, and see what their claims grant", async () => {
  const ana = { overindex_datasets: ["drinks"], overindex_locations: ["France"], email: "ana@acme.example" };
  const { issuer } = await openIdProvider({ people: { ana: { ...ana, email_verified: true }, bo: {} } });
  const port = await freePort();
  const env = {
    OVERINDEX_PUBLIC_URL: `http://127.0.0.1:${port}`,
    OVERINDEX_OAUTH_ISSUER: issuer,
    OVERINDEX_OAUTH_SCOPE: SCOPE,
  };
  const product = productAt(await emptyPlace(), { env });
  await product.run(...teaImport());
  await product.run(...teaImport({ dataset: "rival" }));
  const { url, stop } = await product.serve("--port", String(port));

  for (const [path, kind] of [
    ["/mcp", CURRENT],
    [V2_PATH, LEGACY],
  ]) {
    const { call, kept } = await assistantOf("ana", url + path, kind);
    expect(decodeJwt(kept.tokens.access_token)).toMatchObject({ aud: url + path, scope: SCOPE });
    expect((await teaChain(call)).tea).toBe(60);
    expect(JSON.stringify(await call("list_datasets"))).not.toMatch(/rival|Greece/);

    // Turned away with a 401, the client gets a new token by itself.
    kept.tokens.access_token += "x";
    expect((await teaChain(call)).tea).toBe(60);
    await call("global_filters", { prompt: `my token is ${kept.tokens.access_token}` });
  }
  await expect(assistantOf("bo", `${url}/mcp`, LEGACY)).rejects.toThrow("it has no overindex_datasets claim");

  const { stderr } = await stop();
  const audited = await product.run("audit", "--caller", "oauth:ana@acme.example");
  expect(audited).toContain("my token is [token]");
  expect(audited + stderr).not.toContain("eyJ");
});

it.for([
  [{ OVERINDEX_OAUTH_ISSUER: "https://id.example" }, "OAuth needs OVERINDEX_PUBLIC_URL"],
  [{ OVERINDEX_OAUTH_SCOPE: "surveys" }, "OVERINDEX_OAUTH_SCOPE needs OVERINDEX_OAUTH_ISSUER"],
  [{ OVERINDEX_OAUTH_ISSUER: "http://id.example", OVERINDEX_PUBLIC_URL: "https://a.example" }, "start with https://"],
])("does not start with %o", async ([env, message]) => {
  await expect(productAt(await emptyPlace(), { env }).run("serve", "--port", "0")).rejects.toThrow(message);
});
