import { readdirSync, statSync, truncateSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { OWNER } from "../src/store/store.js";
import { answerCounts } from "./support/drinks.js";
import { productAt } from "./support/product.js";
import { BACKENDS, elsewhere, emptyPlace, storeAt } from "./support/stores.js";
import { loadUntilDown, teaChain, teaImport, teaShare } from "./support/tea-survey.js";

/** The tea drinkers in all slices, counted from the stored files by a store with nothing in memory. */
async function teaDrinkers(place) {
  const { dataset, engine } = await (await storeAt(elsewhere(place))).view(OWNER).open("drinks");
  const questions = dataset.questions.filter(({ label }) => /drink/.test(label));
  return (await answerCounts({ dataset: { ...dataset, questions }, engine })).tea;
}

const inSixCountries = (tea) => 6 * (tea + 20);

describe.each(BACKENDS)("on %s", (backend) => {
  async function imported() {
    const place = await emptyPlace(backend);
    const product = productAt(place);
    await product.run(...teaImport());
    return { place, product };
  }

  it("a killed import leaves the old version or the new one", async () => {
    const { place, product } = await imported();
    let served = 60;
    const statuses = [];
    for (const [round, delay] of [0, 2, 5, 12, 30, 70].entries()) {
      const tea = 61 + round;
      const { child, ended } = product.start(...teaImport({ tea }));
      // Timed from its first write, since a kill before that proves nothing.
      const writes = watch(join(place.home, place.databaseUrl ? "cache" : "files"));
      writes.once("change", () => sleep(delay).then(() => child.kill("SIGKILL")));
      const { status } = await ended.finally(() => writes.close());
      const found = await teaDrinkers(place);
      expect((status === 0 ? [tea] : [served, tea]).map(inSixCountries)).toContain(found);
      if (found === inSixCountries(tea)) served = tea;
      statuses.push(status);
    }
    expect(statuses).toContain(null);
    await product.run(...teaImport({ tea: 90 }));
    expect(await teaDrinkers(place)).toBe(inSixCountries(90));
  });

  it("a killed server has lost no id that it returned", async () => {
    const { product } = await imported();
    const returned = new Map<string, number>();
    for (const tea of [70, 80]) {
      // A new version each round, so that no id is one that an earlier round stored.
      await product.run(...teaImport({ tea }));
      const server = await product.serve();
      const before = returned.size;
      const call = async (name, args) => {
        const reply = await server.call(name, args);
        for (const { id } of reply.results?.[0].insights ?? []) returned.set(id, tea);
        if (returned.size > before + 3) void server.stop("SIGKILL");
        return reply;
      };
      await loadUntilDown(call, []);
      expect(returned.size).toBeGreaterThan(before + 3);
    }
    const { call } = await product.serve();
    for (const [id, tea] of returned) expect(await teaShare(call, id)).toBe(tea);
  });

  it("imports at once lose nothing that they acknowledged", async () => {
    const { place, product } = await imported();
    const waves = ["Q2 2025", "Q3 2025", "Q4 2025"];
    const ends = await Promise.all(waves.map((wave) => product.start(...teaImport({ wave })).ended));
    const failed = ends.filter(({ status }) => status !== 0);
    for (const { stderr } of failed) expect(stderr).toContain("run it again");
    expect(failed.length).toBeLessThan(waves.length);
    expect(await teaDrinkers(place)).toBe(inSixCountries(60) * (1 + waves.length - failed.length));
  });

  it.skipIf(process.platform === "win32")("a full disk fails an import and keeps the old version", async () => {
    const { place } = await imported();
    const cramped = productAt(place, { largestFileKb: 64 });
    await expect(cramped.run(...teaImport({ tea: 90, perCountry: 40_000 }))).rejects.toThrow(/the disk is full/);
    expect(await teaDrinkers(place)).toBe(inSixCountries(60));
    expect(readdirSync(place.home, { recursive: true }).filter((name) => /unfinished/.test(name))).toEqual([]);
  });
});

it.skipIf(process.platform === "win32")("a server whose disk fills returns no id that it could not store", async () => {
  const place = await emptyPlace();
  await productAt(place).run(...teaImport());
  const server = await productAt(place, { largestFileKb: 1024 }).serve();
  const returned = [];
  expect(await loadUntilDown(server.call, returned)).not.toEqual([]);
  expect(returned).not.toEqual([]);
  for (const { insight } of returned) expect(await teaShare(server.call, insight)).toBe(60);
  await server.stop("SIGKILL");
  const { call } = await productAt(place).serve();
  for (const { insight } of returned) expect(await teaShare(call, insight)).toBe(60);
});

it("a damaged file is reported to the caller and the log, and never counted", async () => {
  const place = await emptyPlace();
  const product = productAt(place);
  await product.run(...teaImport());
  for (const path of readdirSync(join(place.home, "files")).map((name) => join(place.home, "files", name))) {
    truncateSync(path, statSync(path).size - 1);
  }
  const server = await product.serve();
  await expect(teaChain(server.call)).rejects.toThrow(/dataset "drinks" is damaged/);
  expect((await server.stop()).stderr).toContain('"msg":"damaged data"');
});
