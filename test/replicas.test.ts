import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { productAt } from "./support/product.js";
import { elsewhere, emptyPlace, POSTGRES_URL, scratchFolder } from "./support/stores.js";
import { loadUntilDown, teaChain, teaImport, teaShare } from "./support/tea-survey.js";

const script = fileURLToPath(new URL("../.ci/postgres", import.meta.url));
const postgres = async (...args) => (await promisify(execFile)(script, args)).stdout.trim();
const PATIENCE_MS = 60_000;

describe.runIf(POSTGRES_URL)("replicas on one PostgreSQL", () => {
  async function twoReplicas() {
    const place = await emptyPlace("PostgreSQL");
    const command = productAt(place);
    await command.run(...teaImport());
    const [a, b] = await Promise.all([0, 1].map(() => productAt(elsewhere(place)).serve()));
    return { command, a, b };
  }

  it("share ids, and see an import and a revocation without a restart", async () => {
    const { command, a, b } = await twoReplicas();
    const token = (await command.run("token", "create", "acme")).trim();
    let turn = 0;
    const alternating = (name, args) => [a, b][turn++ % 2].call(name, args, { token });
    const before = await teaChain(alternating);
    await command.run(...teaImport({ tea: 75 }));
    expect([(await teaChain(alternating)).tea, await teaShare(alternating, before.insight)]).toEqual([75, 60]);
    await command.run("token", "revoke", "acme");
    for (const replica of [a, b]) expect((await replica.rpc("tools/list", {}, { token })).status).toBe(401);
  });

  it("keep answering correctly while one is killed under load", async () => {
    const { a, b } = await twoReplicas();
    const [fromA, fromB] = [[], []];
    let enough = Number.POSITIVE_INFINITY;
    const loads = [loadUntilDown(a.call, fromA), loadUntilDown(b.call, fromB, () => fromB.length < enough)];
    await vi.waitFor(() => expect(Math.min(fromA.length, fromB.length)).toBeGreaterThan(20), PATIENCE_MS);
    await a.stop("SIGKILL");
    enough = fromB.length + 30;
    expect((await Promise.all(loads))[1]).toEqual([]);
    expect(new Set([...fromA, ...fromB].map(({ tea }) => tea))).toEqual(new Set([60]));
    for (const { insight } of fromA) expect(await teaShare(b.call, insight)).toBe(60);
  });

  it("come back by themselves after the database crashes under load", async ({ onTestFinished }) => {
    // A server of its own, since other tests are using the shared one.
    const folder = await postgres("create");
    onTestFinished(async () => void (await postgres("remove", folder)));
    const databaseUrl = readFileSync(join(folder, "url"), "utf8").trim();
    const product = productAt({ home: scratchFolder(), databaseUrl });
    await product.run(...teaImport());
    const server = await product.serve();
    const health = async () => (await fetch(`${server.url}/health`)).status;
    const returned = [];
    const load = loadUntilDown(server.call, returned);
    await vi.waitFor(() => expect(returned.length).toBeGreaterThan(10), PATIENCE_MS);

    await postgres("crash", folder);
    const failures = await load;
    expect(await health()).toBe(503);
    await expect(product.run("token", "list")).rejects.toThrow(/cannot use the PostgreSQL database/);
    await postgres("start", folder);
    expect(await health()).toBe(200);
    for (const { insight } of returned) expect(await teaShare(server.call, insight)).toBe(60);
    expect((await teaChain(server.call)).tea).toBe(60);
    const { stderr } = await server.stop();
    expect(failures.join() + stderr).not.toContain(new URL(databaseUrl).password);
  });
});
