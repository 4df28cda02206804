import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, it } from "vitest";
import { createEmbedder } from "./create-embedder.js";

let home: string;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "overindex-vectors-"));
  return () => rmSync(home, { recursive: true });
});

const vectorOf = (text: string) => Float32Array.of(Math.cos(text.length), 0, 0, Math.sin(text.length));

function start(signal?: AbortSignal) {
  const inferred: string[] = [];
  const logged: string[] = [];
  const embedder = createEmbedder({
    infer: async ({ texts }) => {
      inferred.push(...texts);
      return texts.map(vectorOf);
    },
    signal,
    dimensions: 4,
    folderOf: (dataset) => join(home, dataset),
    log: (message) => logged.push(message),
  });
  return { ...embedder, inferred, logged };
}

it("embeds a text once, however many calls ask for it at the same time", async () => {
  const { embed, inferred } = start();
  await Promise.all([embed(["a", "bb"]), embed(["bb"])]);
  expect(await embed(["bb", "a"])).toEqual([vectorOf("bb"), vectorOf("a")]);
  expect(inferred).toEqual(["a", "bb"]);
});

it("embeds only a dataset's new texts after a restart", async () => {
  await start().embedDataset("ds", ["a", "bb"]);
  const { embedDataset, inferred } = start();
  expect(await embedDataset("ds", ["ccc", "bb", "a"])).toEqual(["ccc", "bb", "a"].map(vectorOf));
  expect(inferred).toEqual(["ccc"]);
});

it("shares the work between two views of one dataset", async () => {
  const { embedDataset, inferred } = start();
  await Promise.all([embedDataset("ds", ["a", "bb"]), embedDataset("ds", ["bb"])]);
  expect(inferred).toEqual(["a", "bb"]);
});

it("computes again what a damaged file has lost", async () => {
  await start().embedDataset("ds", ["a", "bb"]);
  truncateSync(join(home, "ds", readdirSync(join(home, "ds"))[0]!), 40);
  const { embedDataset, inferred } = start();
  expect(await embedDataset("ds", ["a", "bb"])).toEqual(["a", "bb"].map(vectorOf));
  expect(inferred).toEqual(["bb"]);
});

it("still answers where it cannot save", async () => {
  writeFileSync(join(home, "file"), "");
  const { embedDataset, logged } = start();
  expect(await embedDataset("file/ds", ["a"])).toEqual([vectorOf("a")]);
  expect(logged).toEqual([expect.stringMatching(/could not be saved/)]);
});

it("stops a dataset's embedding when told to", async () => {
  const { embedDataset, inferred } = start(AbortSignal.abort());
  await expect(embedDataset("ds", ["a"])).rejects.toThrow(/aborted/);
  expect(inferred).toEqual([]);
});
