import { afterEach, expect, it, vi } from "vitest";
import { consentAs, freePort, openIdProvider, SCOPE } from "../../../test/support/openid-provider.js";
import { served } from "../../../test/support/served.js";
import { commitSurvey } from "../../../test/support/stores.js";

afterEach(() => vi.useRealTimers());

const cookiesOf = (response: Response) =>
  response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

async function site(authentication = "client_secret_basic") {
  const port = await freePort();
  const resource = `http://127.0.0.1:${port}`;
  const client = { id: "web", secret: authentication === "none" ? undefined : "a secret of the test" };
  const registered = {
    client_id: client.id,
    client_secret: client.secret,
    token_endpoint_auth_method: authentication,
    redirect_uris: [`${resource}/auth/callback`],
  };
  const people = { ana: { overindex_datasets: "ours" }, bo: {} };
  const { issuer } = await openIdProvider({ people, clients: [registered] });
  const oauth = { issuer, resource, client, scopes: [SCOPE], claims: { prefix: "overindex_" } };
  const server = await served({ port, oauth, site: { publicUrl: resource } });
  const open = (url: string | URL, cookie = "") =>
    fetch(new URL(url, resource), { headers: { cookie }, redirect: "manual" });
  const attempt = async (person: string, next = "/", change = (_page: URL) => {}) => {
    const started = await open(`/auth/sign-in?${new URLSearchParams({ next })}`);
    const page = new URL(started.headers.get("location")!);
    change(page);
    return { cookie: cookiesOf(started), back: await consentAs(person, page) };
  };
  return { ...server, oauth, open, attempt };
}

it.for(["client_secret_basic", "none"])("signs a person in for a working day, with their limits (%s)", async (kind) => {
  const { store, url, open, attempt } = await site(kind);
  for (const code of ["ours", "theirs"])
    await commitSurvey(store, { code, questions: [{ code: "q" }], rows: [{ q: "a" }] });
  const { back, cookie } = await attempt("ana", "/crosstabs?rows=q");
  const finished = await open(back, cookie);
  expect(finished.headers.get("location")).toBe(`${url}/crosstabs?rows=q`);

  const overview = () => open("/api/app/overview", cookiesOf(finished));
  expect(await (await overview()).json()).toMatchObject({ name: "oauth:ana", datasets: [{ code: "ours" }] });
  expect((await open(back, cookie)).status, "the code is used up").toBe(403);
  vi.setSystemTime(Date.now() + 8 * 3_600_000);
  expect((await overview()).status).toBe(401);
});

it("signs nobody in with another attempt's answer, a wrong nonce or challenge, or claims that grant nothing", async () => {
  const { open, attempt, logged } = await site();
  const altered = (name: string) => attempt("ana", "/", (page) => page.searchParams.set(name, "x".repeat(43)));
  const [first, second] = [await attempt("ana"), await attempt("ana")];
  for (const [{ back, cookie }, message] of [
    [{ ...first, cookie: "" }, "another browser"],
    [{ ...first, cookie: second.cookie }, "did not confirm"],
    [await altered("state"), "did not confirm"],
    [await altered("nonce"), "did not confirm"],
    [await altered("code_challenge"), "did not confirm"],
    [await attempt("bo"), "no overindex_datasets claim"],
  ]) {
    const finished = await open(back, cookie);
    expect(await finished.text()).toContain(message);
    expect(cookiesOf(finished)).not.toContain("session");
    expect(logged.join()).not.toContain(back.searchParams.get("code"));
  }
  expect(logged.join()).toMatch(/state.*nonce.*invalid_grant/s);
});

it("leads back only to its own pages", async () => {
  const { url, open, attempt } = await site();
  for (const next of ["https://other.example/", "//other.example", "@other.example", "/\\other.example"]) {
    const { back, cookie } = await attempt("ana", next);
    expect(new URL((await open(back, cookie)).headers.get("location")!).origin).toBe(url);
  }
});

it("ends a session once the settings no longer grant it anything", async () => {
  const { oauth, open, attempt } = await site();
  const { back, cookie } = await attempt("ana");
  const session = cookiesOf(await open(back, cookie));
  expect((await open("/api/app/overview", session)).status).toBe(200);
  oauth.claims.prefix = "other_";
  expect((await open("/api/app/overview", session)).status).toBe(401);
});
