import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answerCounts, drinks } from "../../test/support/drinks.js";
import {
  BACKENDS,
  commitSurvey,
  elsewhere,
  emptyPlace,
  onPostgres,
  scratchFolder,
  storeAt,
} from "../../test/support/stores.js";
import { surveyOf } from "../../test/support/survey-of.js";
import { OWNER } from "./store.js";

describe.each(BACKENDS)("versions on %s", (backend) => {
  it("shows a commit to another process, and keeps earlier versions open", async () => {
    const place = await emptyPlace(backend);
    const [writer, reader] = await Promise.all([storeAt(place), storeAt(elsewhere(place))]);
    const view = reader.view(OWNER);
    expect(await view.datasets()).toEqual([]);
    const first = await commitSurvey(writer, drinks());
    expect(await view.datasets()).toEqual([first]);
    await commitSurvey(writer, drinks({}, 70));
    expect(await answerCounts(await view.open("drinks"))).toEqual({ tea: 80, coffee: 30, ouzo: 50 });
    expect(await answerCounts(await view.open("drinks", first.version))).toEqual({ tea: 50, coffee: 60, ouzo: 50 });
    await expect(view.open("drinks", "0")).rejects.toMatchObject({ failure: "not_found" });
  });

  it("carries over the slices that a commit does not give", async () => {
    const store = await storeAt(await emptyPlace(backend));
    const first = await commitSurvey(store, drinks());
    const packed = new Map([[0, surveyOf(drinks({}, 70)).packed.get(0)!]]);
    const second = await store.commit(first, { basedOn: first.version, packed });
    expect(second.version).not.toBe(first.version);
    expect(await answerCounts(await store.view(OWNER).open("drinks"))).toEqual({ tea: 80, coffee: 30, ouzo: 50 });
  });

  it("lets exactly one of several commits on one version through", async () => {
    const place = await emptyPlace(backend);
    const stores = await Promise.all([0, 1, 2].map(() => storeAt(elsewhere(place))));
    const results = await Promise.allSettled(
      stores.map((store, position) => {
        const { dataset, packed } = surveyOf(drinks({}, position + 1));
        return store.commit(dataset, { basedOn: undefined, packed });
      }),
    );
    expect(results.map((result) => result.reason?.failure).sort()).toEqual(["conflict", "conflict", undefined]);
    const winner = results.findIndex((result) => result.status === "fulfilled");
    expect(await answerCounts(await stores[0].view(OWNER).open("drinks"))).toMatchObject({ tea: 11 + winner });
  });

  it("returns a slice of several parts byte for byte, in shared memory", async () => {
    const place = await emptyPlace(backend);
    const bytes = Uint8Array.from({ length: 9 << 20 }, (_, position) => position % 251);
    const { dataset, packed } = surveyOf(drinks());
    await (await storeAt(place)).commit(dataset, { basedOn: undefined, packed: packed.set(0, bytes) });
    const reader = await storeAt({ ...elsewhere(place), memoryBudget: 1 << 20 });
    const loaded = await reader.packed((await reader.current("drinks"))!, dataset.slices[0]);
    expect([Buffer.compare(loaded, bytes), loaded.buffer.constructor]).toEqual([0, SharedArrayBuffer]);
    expect(reader.loadedBytes()).toBe(0);
    // Too large to keep, but while it is held there is one copy.
    expect((await reader.packed((await reader.current("drinks"))!, dataset.slices[0])) === loaded).toBe(true);
  });

  it("loads slices on demand, and still counts right when they do not all fit", async () => {
    const memoryBudget = Math.max(...[...surveyOf(drinks()).packed.values()].map((slice) => slice.length));
    const store = await storeAt({ ...(await emptyPlace(backend)), memoryBudget });
    await commitSurvey(store, drinks());
    const survey = await store.view(OWNER).open("drinks");
    expect(store.loadedBytes()).toBe(0);
    expect(await answerCounts(survey)).toEqual({ tea: 50, coffee: 60, ouzo: 50 });
    expect(store.loadedBytes()).toBeGreaterThan(0);
    expect(store.loadedBytes()).toBeLessThanOrEqual(memoryBudget);
  });

  it("lists the demo only alone, or on request", async () => {
    const place = await emptyPlace(backend);
    const store = await storeAt(place);
    const listed = async (from) => (await from.view(OWNER).datasets()).map(({ code }) => code);
    await commitSurvey(store, drinks({ code: "demo", synthetic: true }));
    expect(await listed(store)).toEqual(["demo"]);
    await commitSurvey(store, drinks());
    expect(await listed(store)).toEqual(["drinks"]);
    expect(await listed(await storeAt({ ...place, demo: true }))).toEqual(["demo", "drinks"]);
  });

  it.each(["", "../up", "two words", "-flag"])("refuses the code %j", async (code) => {
    const store = await storeAt(await emptyPlace(backend));
    await expect(commitSurvey(store, drinks({ code }))).rejects.toThrow(/cannot be a dataset's code/);
  });
});

const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));
const flip = (position) => (path) => {
  const bytes = readFileSync(path);
  bytes[position < 0 ? bytes.length + position : position] ^= 1;
  writeFileSync(path, bytes);
};

describe("files", () => {
  it.skipIf(process.platform === "win32")("are private to their owner", async () => {
    const place = await emptyPlace();
    await commitSurvey(await storeAt(place), drinks());
    const paths = [place.home, ...filesIn(place.home), ...filesIn(join(place.home, "files"))];
    expect(paths.length).toBeGreaterThan(5);
    expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
  });

  it.each([
    ["a changed bit", flip(-1)],
    ["a changed header", flip(20)],
    ["a lost end", (path) => truncateSync(path, statSync(path).size - 8)],
    ["no content", (path) => truncateSync(path)],
    ["deletion", (path) => rmSync(path)],
    ["another file's content", (path, other) => writeFileSync(path, readFileSync(other))],
  ])("report %s in any of them, and a new import mends it", async (_name, damage) => {
    const place = await emptyPlace();
    const store = await storeAt(place);
    await commitSurvey(store, drinks());
    const count = async () => answerCounts(await (await storeAt(place)).view(OWNER).open("drinks"));
    const paths = filesIn(join(place.home, "files"));
    expect(paths).toHaveLength(3);
    for (const [position, path] of paths.entries()) {
      damage(path, paths.at(position - 1));
      await expect(count()).rejects.toMatchObject({ failure: "damaged", message: expect.stringContaining('"drinks"') });
      await store.datasets.remove("drinks");
      await commitSurvey(store, drinks());
      expect(await count()).toEqual({ tea: 50, coffee: 60, ouzo: 50 });
    }
  });

  it("that are no data folder or no database are named as such", async () => {
    const home = scratchFolder();
    writeFileSync(join(home, "overindex.db"), "Not a database. ".repeat(100));
    await expect(storeAt({ home })).rejects.toThrow(/the database in .* is damaged/);
    await expect(storeAt({ home: join(home, "overindex.db") })).rejects.toThrow(/cannot use the data folder/);
  });

  it("in a newer format ask for an upgrade", async () => {
    const place = await emptyPlace();
    await commitSurvey(await storeAt(place), drinks());
    filesIn(join(place.home, "files")).forEach(flip(5));
    await expect((await storeAt(place)).current("drinks")).rejects.toThrow(/upgrade overindex/);
  });

  it.runIf(BACKENDS.includes("PostgreSQL"))("are fetched again where only a replica's copy is damaged", async () => {
    const place = await emptyPlace("PostgreSQL");
    await commitSurvey(await storeAt(place), drinks());
    const count = async (at) => answerCounts(await (await storeAt(at)).view(OWNER).open("drinks"));
    filesIn(join(place.home, "cache")).forEach(flip(-1));
    expect(await count(place)).toEqual({ tea: 50, coffee: 60, ouzo: 50 });
    await onPostgres("update file_parts set bytes = set_byte(bytes, 0, get_byte(bytes, 0) # 1)", place.databaseUrl);
    await expect(count(elsewhere(place))).rejects.toMatchObject({ failure: "damaged" });
    expect(await count(place)).toEqual({ tea: 50, coffee: 60, ouzo: 50 });
  });
});
