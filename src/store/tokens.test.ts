import { afterEach, describe, expect, it, vi } from "vitest";
import { BACKENDS, elsewhere, emptyPlace, storeAt } from "../../test/support/stores.js";

afterEach(() => vi.useRealTimers());

describe.each(BACKENDS)("tokens on %s", (backend) => {
  it("are revoked at once in every process, by id or by name", async () => {
    const place = await emptyPlace(backend);
    const [{ tokens }, replica] = [await storeAt(place), await storeAt(elsewhere(place))];
    const grant = { name: "acme", role: "reader" as const, datasets: ["a"], locations: ["s2_44"] };
    const secrets = [await tokens.create(grant), await tokens.create(grant), await tokens.create(grant)];
    const active = async () => (await Promise.all(secrets.map((secret) => replica.tokens.verify(secret)))).map(Boolean);
    expect(await replica.tokens.verify(secrets[0])).toMatchObject(grant);
    await tokens.revoke((await tokens.verify(secrets[0]))!.id);
    expect(await active()).toEqual([false, true, true]);
    await tokens.revoke("acme");
    expect(await active()).toEqual([false, false, false]);
    await expect(tokens.revoke("acne")).rejects.toThrow('nearest: "acme"');
  });

  it("expire", async () => {
    const { tokens } = await storeAt(await emptyPlace(backend));
    const expiresAt = new Date(Date.now() + 60_000);
    const secret = await tokens.create({ name: "brief", role: "reader", expiresAt });
    expect(await tokens.verify(secret)).toBeDefined();
    vi.setSystemTime(expiresAt);
    expect(await tokens.verify(secret)).toBeUndefined();
    expect(await tokens.list()).toMatchObject([{ status: "expired" }]);
  });

  it("make a first administrator once, however many processes start, and not again after it is revoked", async () => {
    const place = await emptyPlace(backend);
    const stores = await Promise.all([0, 1, 2].map(() => storeAt(elsewhere(place))));
    expect((await Promise.all(stores.map(({ tokens }) => tokens.createFirst()))).filter(Boolean)).toHaveLength(1);
    await stores[0].tokens.revoke("admin");
    expect(await stores[0].tokens.createFirst()).toBeUndefined();
  });

  it("stay out of the audit log, as do control characters", async () => {
    const { tokens, audit } = await storeAt(await emptyPlace(backend));
    const secret = await tokens.create({ name: "acme", role: "reader" });
    await audit.record({
      caller: "acme",
      action: "ask",
      detail: `my key is ${secret}\u0000\n\u001b[2J`,
      outcome: "ok",
    });
    await audit.record({ caller: "other", action: "ask", detail: "", outcome: "ok" });
    expect(await audit.read({ caller: "acme", limit: 9 })).toMatchObject([{ detail: "my key is [token] [2J" }]);
    expect(await audit.read({ since: new Date(Date.now() + 1000), limit: 9 })).toEqual([]);
  });
});
