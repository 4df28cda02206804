import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { productAt } from "./support/product.js";
import { emptyPlace, scratchFolder } from "./support/stores.js";
import { teaChain, teaImport, teaShare } from "./support/tea-survey.js";

const codesOn = async (server, token?) =>
  (await server.call("list_datasets", {}, { token })).datasets.map(({ code }) => code);

it("starts with a token and the demo, and lists the demo later only on request", async () => {
  const place = await emptyPlace();
  const product = productAt(place, { env: { OVERINDEX_TOKEN: "" } });
  const first = await product.serve();
  const { url, headers } = JSON.parse(first.greeting.match(/^\{.*^\}/ms)![0]).mcpServers.overindex;
  const token = headers.Authorization.replace("Bearer ", "");
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  expect(await codesOn(first, token)).toContain("ds-core");
  await product.run(...teaImport());
  expect(await codesOn(first, token)).toEqual(["drinks"]);
  await expect(product.run("serve", "--port", new URL(url).port)).rejects.toThrow(/something else is using that port/);
  const { status, stderr } = await first.stop();
  expect(status).toBe(0);

  const second = await product.serve("--demo");
  expect(await codesOn(second, token)).toEqual(expect.arrayContaining(["drinks", "ds-core"]));
  const database = readdirSync(place.home).filter((name) => name.startsWith("overindex.db"));
  const stored = database.map((name) => readFileSync(join(place.home, name), "latin1"));
  expect([second.greeting, stderr, ...stored].some((text) => text.includes(token))).toBe(false);
});

it("holds a token to its limits, audits it, and refuses it once revoked", async () => {
  const product = productAt(await emptyPlace());
  await Promise.all([product.run(...teaImport()), product.run(...teaImport({ dataset: "other" }))]);
  const server = await product.serve();
  const printed = await product.run(
    "token",
    "create",
    "acme",
    "--dataset",
    "drinks",
    "--location",
    "France",
    "--expires",
    "1d",
  );
  expect(printed).toMatch(/^oix_\w+\n$/);
  const token = printed.trim();
  expect(await codesOn(server, token)).toEqual(["drinks"]);
  expect(
    (await server.call("global_filters", { prompt: "France and Greece" }, { token })).global_filters,
  ).toMatchObject({
    location_names: ["France"],
    inaccessible_location_names: ["Greece"],
  });
  expect(await product.run("token", "revoke", "acme")).toMatch(/acme +reader +drinks +s2_33 .*revoked/);
  expect((await server.rpc("tools/list", {}, { token })).status).toBe(401);
  expect(await product.run("audit", "--caller", "acme")).toMatch(/acme +ok +global_filters .*France and Greece/);
});

it("backs up while serving, and the restored copy opens the same ids", async () => {
  const product = productAt(await emptyPlace());
  await product.run(...teaImport());
  const { insight } = await teaChain((await product.serve()).call);
  const folder = join(scratchFolder(), "backup");
  await product.run("backup", folder);
  const copy = productAt(await emptyPlace());
  await copy.run("restore", folder);
  expect(await teaShare((await copy.serve()).call, insight)).toBe(60);
});

it.each([
  [{ OVERINDEX_PUBLIC_URL: "surveys.example" }, /OVERINDEX_PUBLIC_URL takes an address/],
  [{ OVERINDEX_PUBLIC_URL: "https://surveys.example", OVERINDEX_TOKEN: "short" }, /at least 24 characters/],
  [{ OVERINDEX_RATE_LIMIT: "lots" }, /OVERINDEX_RATE_LIMIT must be a whole number/],
])("does not start with %j", async (env, message) => {
  await expect(productAt(await emptyPlace(), { env }).serve()).rejects.toThrow(message);
});
