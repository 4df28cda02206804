import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { anAudience, anInsight, answerCounts, drinks } from "../../test/support/drinks.js";
import { BACKENDS, commitSurvey, elsewhere, emptyPlace, storeAt } from "../../test/support/stores.js";
import { embeddingsFolder } from "./embeddings-folder.js";
import { DEFAULT_RETENTION } from "./retention.js";
import { OWNER } from "./store.js";

function filesHolding(home, text) {
  const paths = readdirSync(home, { recursive: true }).map((name) => join(home, name));
  return paths.filter((path) => statSync(path).isFile() && readFileSync(path).includes(text));
}

describe.each(BACKENDS)("the catalogue on %s", (backend) => {
  it("goes back to a version, and brings back a removed dataset", async () => {
    const store = await storeAt(await emptyPlace(backend));
    const first = await commitSurvey(store, drinks());
    const second = await commitSurvey(store, drinks({}, 70));
    await store.datasets.revert("drinks", first.version);
    expect(await store.datasets.versions("drinks")).toMatchObject([
      { version: second.version, current: false },
      { version: first.version, current: true, respondents: 160, slices: 2 },
    ]);
    await store.view(OWNER).insights.put([anInsight()]);
    await store.datasets.remove("drinks");
    expect([await store.datasets.codes(), await store.datasets.removed()]).toEqual([[], ["drinks"]]);
    await expect(store.view(OWNER).open("drinks", first.version)).rejects.toMatchObject({ failure: "not_found" });
    expect(await store.view(OWNER).insights.get("i")).toBeUndefined();
    await store.tidy(DEFAULT_RETENTION);
    await store.datasets.revert("drinks", second.version);
    expect(await answerCounts(await store.view(OWNER).open("drinks"))).toMatchObject({ tea: 80 });
    expect(await store.view(OWNER).insights.get("i")).toEqual(anInsight());
    await expect(store.datasets.revert("drinks", "nope")).rejects.toThrow(first.version);
  });

  it("renames a dataset in its children, records and tokens", async () => {
    const store = await storeAt(await emptyPlace(backend));
    const { version } = await commitSurvey(store, drinks());
    await commitSurvey(store, drinks({ code: "recontact", parent: "drinks" }));
    await store.view(OWNER).insights.put([anInsight({ audiences: [anAudience()] })]);
    await store.tokens.create({ name: "owner of it", role: "reader", datasets: ["drinks"] });
    await store.tokens.create({ name: "waiting for another", role: "reader", datasets: ["thirst"] });
    await expect(store.datasets.rename("drinks", "recontact")).rejects.toMatchObject({ failure: "conflict" });
    await store.datasets.rename("drinks", "thirst");
    expect((await store.view(OWNER).open("thirst", version)).dataset.code).toBe("thirst");
    expect((await store.current("recontact"))?.parent).toBe("thirst");
    expect(await store.view(OWNER).insights.get("i")).toMatchObject({
      dataset: "thirst",
      audiences: [{ dataset: "thirst" }],
    });
    expect((await store.tokens.list()).map(({ datasets }) => datasets)).toEqual([["thirst"], []]);
  });

  it("keeps a parent while it has a child", async () => {
    const store = await storeAt(await emptyPlace(backend));
    await commitSurvey(store, drinks());
    await commitSurvey(store, drinks({ code: "recontact", parent: "drinks" }));
    await expect(store.datasets.remove("drinks")).rejects.toThrow(/parent of "recontact"/);
    await store.datasets.remove("recontact");
    await expect(store.datasets.erase("drinks")).rejects.toThrow(/parent of "recontact"/);
  });

  it("erases every trace on disk, but not files that another dataset shares", async () => {
    const place = await emptyPlace(backend);
    const replicaPlace = elsewhere(place);
    const [store, replica] = [await storeAt(place), await storeAt(replicaPlace)];
    await commitSurvey(store, drinks({ code: "twin" }));
    await commitSurvey(store, drinks({ name: "Project Nightjar" }));
    await store.view(OWNER).audiences.put([anAudience({ type: "saved", name: "Nightjar buyers" })]);
    await store.tokens.create({ name: "client", role: "reader", datasets: ["drinks"] });
    await replica.current("drinks");
    for (const { home } of [place, replicaPlace]) {
      mkdirSync(embeddingsFolder(home, "drinks"), { recursive: true });
      writeFileSync(join(embeddingsFolder(home, "drinks"), "vectors"), "Nightjar");
    }

    await store.datasets.erase("drinks");
    expect(filesHolding(place.home, "Nightjar")).toEqual([]);
    await replica.tidy(DEFAULT_RETENTION);
    expect(filesHolding(replicaPlace.home, "Nightjar")).toEqual([]);
    expect(await answerCounts(await replica.view(OWNER).open("twin"))).toMatchObject({ tea: 50 });
    await commitSurvey(store, drinks());
    expect(await store.view(OWNER).audiences.list()).toEqual([]);
    expect((await store.tokens.list())[0].datasets).toEqual([]);
  });
});
