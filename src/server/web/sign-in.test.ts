import { afterEach, expect, it, vi } from "vitest";
import { ADMIN_TOKEN } from "../../../test/support/http-client.js";
import { productAt } from "../../../test/support/product.js";
import { served } from "../../../test/support/served.js";
import { BACKENDS, elsewhere, emptyPlace } from "../../../test/support/stores.js";

const FROM_APP = { "x-requested-with": "overindex" };

function signIn(url: string, body: object, headers: object = FROM_APP) {
  return fetch(`${url}/api/app/session`, { method: "POST", headers, body: JSON.stringify(body) });
}

async function cookieFor(url: string, body: object): Promise<string> {
  return (await signIn(url, body)).headers.get("set-cookie")!.split(";")[0]!;
}

function visit(url: string, cookie = "") {
  return fetch(url, { headers: { cookie }, redirect: "manual" });
}

afterEach(() => void vi.useRealTimers());

it("keeps the token out of the cookie, and the cookie from scripts and plain HTTP", async () => {
  const { url } = await served({ site: { publicUrl: "https://surveys.example.com" } });
  const cookie = (await signIn(url, { token: ADMIN_TOKEN })).headers.get("set-cookie")!;
  expect(cookie).toMatch(/^__Host-overindex_session=.*HttpOnly.*Secure.*SameSite=Lax/);
  expect(cookie).not.toContain(ADMIN_TOKEN);
  expect((await visit(`${url}/data`, cookie.split(";")[0])).status).toBe(200);
  expect((await signIn(url, { token: "wrong" })).status).toBe(401);
});

it("leads a page through sign-in and back, under the public URL's path and a strict policy", async () => {
  const { url } = await served({ site: { publicUrl: "https://example.com/surveys" } });
  const page = await visit(`${url}/chart-builder/insights-v2/7?view=trend`);
  expect(page.headers.get("location")).toBe("/surveys/sign-in?next=%2Fchart-builder%2Finsights-v2%2F7%3Fview%3Dtrend");
  expect((await visit(`${url}/api/app/insights/7`)).status).toBe(401);
  const form = await visit(`${url}/sign-in`);
  expect(form.headers.get("content-security-policy")).toMatch(
    /^default-src 'none'(?!.*unsafe).*frame-ancestors 'none'/,
  );
  expect(await form.text()).toContain('<base href="/surveys/" />');
  expect((await visit(`${url}/assets/missing.js`)).status).toBe(404);
});

it("acts on a cookie only for the app's own pages", async () => {
  const { url } = await served();
  const cookie = await cookieFor(url, { token: ADMIN_TOKEN });
  const post = async (headers: object) =>
    (await fetch(`${url}/api/app/tokens`, { method: "POST", headers: { cookie, ...headers }, body: '{"name":"a"}' }))
      .status;
  expect(await post({})).toBe(401);
  expect(await post({ ...FROM_APP, origin: "https://other.example" })).toBe(403);
  expect(await post(FROM_APP)).toBe(201);
  expect((await signIn(url, { token: ADMIN_TOKEN }, {})).status).toBe(403);
});

it.for([{ role: "reader" }, { role: "admin", datasets: ["tea"] }] as const)(
  "gives a session its token's limits: $role",
  async (limits) => {
    const { url, store } = await served();
    const cookie = await cookieFor(url, { token: await store.tokens.create({ name: "Ada", ...limits }) });
    expect(await (await visit(`${url}/api/app/overview`, cookie)).json()).toMatchObject({
      name: "Ada",
      administers: false,
    });
    for (const request of ["GET tokens", "POST tokens", "DELETE tokens/Ada", "POST imports"]) {
      const [method, path] = request.split(" ");
      expect((await fetch(`${url}/api/app/${path}`, { method, headers: { cookie, ...FROM_APP } })).status).toBe(403);
    }
  },
);

it("ends a session with its token, at sign-out, and after two weeks", async () => {
  const { url, store } = await served();
  const sessionOf = async (name: string, expiresAt?: Date) =>
    cookieFor(url, { token: await store.tokens.create({ name, role: "reader", expiresAt }) });
  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000);
  const cookies = [
    await sessionOf("revoked"),
    await sessionOf("left"),
    await sessionOf("brief", inDays(1)),
    await sessionOf("kept"),
  ];
  const statuses = () =>
    Promise.all(cookies.map(async (cookie) => (await visit(`${url}/api/app/overview`, cookie)).status));
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  await store.tokens.revoke("revoked");
  await fetch(`${url}/api/app/session`, { method: "DELETE", headers: { cookie: cookies[1]!, ...FROM_APP } });
  vi.useFakeTimers({ toFake: ["Date"], now: inDays(2) });
  expect(await statuses()).toEqual([401, 401, 401, 200]);
  vi.setSystemTime(inDays(13));
  expect(await statuses()).toEqual([401, 401, 401, 401]);
});

it.for(BACKENDS)("signs in once by the printed link, on any replica, with %s", async (backend) => {
  const place = await emptyPlace(backend);
  const first = await productAt(place, { env: { OVERINDEX_TOKEN: "" } }).serve();
  const env = { OVERINDEX_TOKEN: "", OVERINDEX_PUBLIC_URL: "http://127.0.0.1:1" };
  const shared = await productAt(elsewhere(place), { env }).serve();
  expect(shared.greeting).not.toContain("sign-in#");
  const second = await productAt(elsewhere(place), { env: { OVERINDEX_TOKEN: "" } }).serve();
  const link = first.greeting.match(/sign-in#(\S+)/)![1];
  expect((await visit(`${first.url}/api/app/tokens`, `overindex_session=${link}`)).status).toBe(401);
  const tries = await Promise.all([first, second].map(({ url }) => signIn(url, { link })));
  expect(tries.map(({ status }) => status).sort()).toEqual([204, 401]);
  const cookie = tries
    .find(({ ok }) => ok)!
    .headers.get("set-cookie")!
    .split(";")[0];
  for (const { url } of [first, second]) expect((await visit(`${url}/api/app/tokens`, cookie)).status).toBe(200);
});
