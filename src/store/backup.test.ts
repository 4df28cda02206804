import { existsSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { anInsight, answerCounts, drinks } from "../../test/support/drinks.js";
import { BACKENDS, commitSurvey, elsewhere, emptyPlace, scratchFolder, storeAt } from "../../test/support/stores.js";
import { OWNER } from "./store.js";

async function backedUp(backend, insights = 1) {
  const place = await emptyPlace(backend);
  const store = await storeAt(place);
  const first = await commitSurvey(store, drinks());
  await commitSurvey(store, drinks({}, 70));
  await store.view(OWNER).insights.put(Array.from({ length: insights }, (_, n) => anInsight({ id: `${n}` })));
  await store.audit.record({ caller: "acme", action: "ask", detail: "tea", outcome: "ok" });
  const secret = await store.tokens.create({ name: "acme", role: "reader", datasets: ["drinks"] });
  const folder = join(scratchFolder(), "backup");
  await (await storeAt(elsewhere(place))).backup(folder);
  return { place, store, folder, first, secret };
}

describe("a backup", () => {
  it.each(BACKENDS.flatMap((from) => BACKENDS.map((to) => [from, to])))("moves from %s to %s", async (from, to) => {
    const { folder, first, secret } = await backedUp(from, 5100);
    const place = await emptyPlace(to);
    expect(await (await storeAt(place)).restore(folder)).toMatchObject({ datasets: ["drinks"] });
    const store = await storeAt(elsewhere(place));
    const view = store.view(OWNER);
    expect(await answerCounts(await view.open("drinks"))).toMatchObject({ tea: 80 });
    expect(await answerCounts(await view.open("drinks", first.version))).toMatchObject({ tea: 50 });
    expect(await view.insights.get("5099")).toEqual(anInsight({ id: "5099" }));
    expect(await store.tokens.verify(secret)).toMatchObject({ name: "acme", datasets: ["drinks"] });
    expect(await store.audit.read({ limit: 9 })).toMatchObject([{ detail: "tea" }]);
    expect(readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(secret))).toEqual([]);
  });

  it("overwrites neither a folder nor a store", async () => {
    const { store, folder } = await backedUp("SQLite");
    await expect(store.backup(folder)).rejects.toThrow(/exists/);
    await expect(store.restore(folder)).rejects.toThrow(/only into an empty store/);
  });

  it("restores nothing where any of its files is damaged", async () => {
    const { folder } = await backedUp("SQLite");
    const store = await storeAt(await emptyPlace());
    for (const path of readdirSync(folder).map((name) => join(folder, name))) {
      const bytes = readFileSync(path);
      truncateSync(path, bytes.length - 1);
      await expect(store.restore(folder)).rejects.toThrow(/missing or/);
      expect(await store.datasets.codes()).toEqual([]);
      writeFileSync(path, bytes);
    }
    expect((await store.restore(folder)).datasets).toEqual(["drinks"]);
  });

  it("is not made of damaged data", async () => {
    const { store, place, folder } = await backedUp("SQLite");
    truncateSync(join(place.home, "files", readdirSync(join(place.home, "files"))[0]), 50);
    await expect(store.backup(`${folder}-2`)).rejects.toThrow(/"drinks" has a damaged file/);
    expect(existsSync(`${folder}-2`)).toBe(false);
  });
});
